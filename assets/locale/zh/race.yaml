as_played: 原速
you: 你
your_best: 纪录 {time}
faster: 新纪录，快了 {seconds:.2f} 秒！
average: 纪录 {best} · 最近 {n} 次平均 {time}
beat_time: 你打破了 {name} 的纪录 {time}！
beat_moves: 你打破了 {name} 的 {n} 步纪录！
bronze: 铜牌
silver: 银牌
gold: 金牌
seconds: "{seconds:.2f} 秒"
