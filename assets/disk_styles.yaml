# The disks that chapters give. `colours` run from the smallest disk to the largest, `ink` is the
# number's, `trim` is the pattern's and `band` marks a disk that is home. The patterns are in
# game/ui/board/materials.py. Tests hold the number's contrast to 4.5:1.
jade:
  colours: ["#dff5d8", "#8fdcae", "#35b083"]
  ink: "#06261d"
  trim: "#0b6b4d"
  band: "#fffade"
bamboo:
  colours: ["#f6e6a8", "#d8c56a", "#93b04a"]
  ink: "#241c06"
  trim: "#5d4a16"
  band: "#fffade"
lacquer:
  colours: ["#c22a1d", "#9c1a20", "#5e1020"]
  ink: "#fff3d0"
  trim: "#f6c659"
  band: "#fffade"
porcelain:
  colours: ["#ffffff", "#f4f7fd", "#e2ebfa"]
  ink: "#12307e"
  trim: "#2350b8"
  band: "#e8a824"
ice:
  colours: ["#dcf7ff", "#9fe0fa", "#62b4f0"]
  ink: "#0a2247"
  trim: "#2a72c4"
  band: "#fffade"
gold:
  colours: ["#ffdf7a", "#f9c846", "#eeae28"]
  ink: "#321a02"
  trim: "#8a4e08"
  band: "#ffffff"
