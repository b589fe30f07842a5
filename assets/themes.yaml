# Quote every colour: a bare # starts a comment. Tests hold text contrast to 4.5:1.
dark:
  sky: "#12132a"         # the background runs from sky at the top to ground at the bottom
  ground: "#28204c"
  panel: "#22244a"
  raised: "#31346a"      # hovered controls, and rows on a panel
  border: "#4a4f8a"
  text: "#f6f2e9"
  muted: "#b3b3d1"
  accent: "#f5b84a"      # fills
  on_accent: "#1d1830"
  highlight: "#f5b84a"   # the accent as text or a line
  good: "#6fdcc0"
  bad: "#ff9494"
  wood: "#7d5230"
  peg: "#c9a46c"
  on_disk: "#17122b"
  disks: ["#fde68a", "#fbb062", "#f6866f", "#e776a4", "#b08af0", "#6fa0f2"]
light:
  sky: "#ffffff"
  ground: "#f3eee3"
  panel: "#ffffff"
  raised: "#ebe7f5"
  border: "#8a87a6"
  text: "#17152b"
  muted: "#4e4c69"
  accent: "#f7b733"
  on_accent: "#17152b"
  highlight: "#8f4e00"
  good: "#066a58"
  bad: "#b3202c"
  wood: "#7d5230"
  peg: "#b58a4c"
  on_disk: "#17122b"
  disks: ["#f7d147", "#f9a147", "#f47d66", "#e570a0", "#ab84ee", "#649af2"]
