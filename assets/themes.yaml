# Quote every colour: a bare # starts a comment. Tests hold text contrast to 4.5:1.
dark:
  sky: "#12132a"         # the plain background runs from sky at the top to ground at the bottom
  ground: "#28204c"
  veil: 0.14             # how much sky is laid over a landscape
  is_day: false          # which palette the landscapes take
  card: "#14132b"        # buttons and cards, which may lie on a landscape
  panel: "#22244a"
  raised: "#31346a"      # hovered controls, and rows on a panel
  border: "#4a4f8a"
  text: "#f9f4e8"
  muted: "#c9c6e4"
  accent: "#f6be4f"      # fills
  on_accent: "#1d1830"
  highlight: "#f6be4f"   # the accent as text or a line
  good: "#7cf0cd"
  waiting: "#8fc1ff"     # the open states of a search
  bad: "#ff9f9f"
  wood: "#8d5a36"
  on_wood: "#fbdfa8"
  peg: "#d8b070"
  shine: "#fff4c4"       # bands, sparks and glows
  on_disk: "#17122b"
  disks: &disks ["#ffe18a", "#ffab54", "#f76f63", "#ea5fa6", "#a67ef2", "#5c9df2", "#45cfc4", "#8fd968"]
light:
  sky: "#ffffff"
  ground: "#f3eee3"
  veil: 0
  is_day: true
  card: "#ffffff"
  panel: "#ffffff"
  raised: "#ebe7f5"
  border: "#8a87a6"
  text: "#17152b"
  muted: "#35334f"
  accent: "#f7b733"
  on_accent: "#17152b"
  highlight: "#663300"
  good: "#034a3d"
  waiting: "#1250c4"
  bad: "#8a0f1b"
  wood: "#8d5a36"
  on_wood: "#fff0d0"
  peg: "#b58a4c"
  shine: "#ffc83d"
  on_disk: "#17122b"
  disks: *disks
