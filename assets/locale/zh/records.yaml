name: 纪录
none: 通过挑战关卡后，纪录会出现在这里
time: 最快用时
moves: 最少步数
streak: 每日一题已连续完成 {n} 天
broken: 这项纪录的步骤已损坏，无法回放：{reason}
earlier: 上个月
later: 下个月
month: "{year}年{month}"
months: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekdays: 一 二 三 四 五 六 日
yours: 你的
rush: 冲刺前十名
no_rush: 完成一局冲刺后，成绩会出现在这里
helped: 那一天是靠提示完成的，所以没有纪录。
