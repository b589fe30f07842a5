name: 本章完成
