drawing: 正在绘制
done: 已写入 {file}，共 {n:,} 帧
unknown_kind: 无法从文件名 {file} 判断格式；请以 .gif 或 .png 结尾，练习纸则以 .pdf 结尾
needs_pillow: 导出需要 Pillow。安装方法：python -m pip install Pillow
too_many_frames: 这样会超过 {limit:,} 帧的上限；请减少圆盘、调小 --speed，或用 --at 从后面开始
cannot_write: 无法写入 {file}：{reason}
