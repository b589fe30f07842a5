name: 纪录
subtitle: 选择一项纪录即可回放
none: 通过挑战关卡后，纪录会出现在这里
time: 最快用时
moves: 最少步数
streak: 每日一题已连续完成 {n} 天
broken: 这项纪录的步骤已损坏，无法回放：{reason}
