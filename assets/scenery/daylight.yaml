# Each landscape is drawn once, in the colours of the night. By day, each colour on the left gives
# way to the one on its right. Text lies on these, so a large shape must stay light.
#
# In a drawing, a group of the class "night" or "day" shows only then, and one of the class "lit"
# only once the landscape's chapter is finished.
garden:
  "#1b2450": "#8fd0f5"  # sky
  "#2f2f66": "#aadcf6"
  "#54407e": "#c4e8f8"
  "#96578a": "#e0ecea"
  "#d48688": "#fdf0dc"
  "#ffe4bc": "#fff3b8"  # sun or moon
  "#f8b99c": "#ffdf8e"
  "#3e3466": "#5f8fae"  # birds
  "#68457c": "#9fd0c2"  # hills
  "#8e5c88": "#c4e5d6"
  "#584176": "#8ccaa9"
  "#785282": "#abdac0"
  "#4e3a70": "#f8e9d2"  # pagoda
  "#ffcf86": "#a8604e"
  "#463668": "#d9826e"
  "#40356a": "#78c096"
  "#4a3a6c": "#86c79c"
  "#7c5486": "#c4ecf7"  # pond and pavilion
  "#54427a": "#8fd2ec"
  "#f8c0a4": "#ffffff"
  "#352d5c": "#d9826e"
  "#302a57": "#86c586"
  "#47346a": "#f0a6bd"  # tree
  "#5a3c74": "#f8c3d2"
  "#8c6490": "#ffffff"
  "#573c72": "#f3b0c4"
  "#68447b": "#fad0dc"
  "#956994": "#ffffff"
  "#302a58": "#a98468"
  "#4e3a71": "#5fae86"
  "#262247": "#9bd08a"  # ground
  "#17152f": "#c1dfa0"
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
terraces:
  "#0e2f3d": "#a5dcec"  # sky
  "#15444e": "#bde6e9"
  "#23625f": "#d5f0e6"
  "#4f8c78": "#e9f4da"
  "#a4bc8a": "#fdf8cf"
  "#fbf3c4": "#fff8cc"  # sun or moon
  "#ecdc9c": "#ffe896"
  "#123c44": "#5f8fae"  # birds
  "#2c6864": "#9fd2ae"  # hills
  "#588f78": "#c9e6a3"
  "#2e6a60": "#95cb78"
  "#467f6a": "#b3da8e"
  "#3a765f": "#a5d382"  # terraces: a wall, and the water behind its rim
  "#558c70": "#c4e39e"
  "#36705c": "#9ed07c"
  "#52876e": "#bee099"
  "#336b59": "#96cc78"
  "#4f836b": "#b9de95"
  "#2f6556": "#8ec774"
  "#4c7e69": "#b4db90"
  "#2b5f53": "#85c270"
  "#497a67": "#afd98c"
  "#275950": "#83c072"
  "#467564": "#aad687"
  "#24544d": "#84bf77"
  "#447162": "#a5d483"
  "#204e4a": "#86be7c"
  "#416c60": "#a0d17e"
  "#326c59": "#97cc79"
  "#4f846b": "#bade95"
  "#2e6655": "#8ec774"
  "#4b7f68": "#b4db90"
  "#2a5f52": "#84c270"
  "#487a66": "#afd98b"
  "#26594e": "#81bf72"
  "#457563": "#a9d686"
  "#23524b": "#84be78"
  "#436f60": "#a3d381"
  "#1f4c47": "#85be78"
  "#406b5d": "#9ed07c"
  "#1b4544": "#86bf71"
  "#3d655b": "#96cc78"
  "#173f40": "#84bf66"
  "#3a6158": "#90c876"
  "#24564f": "#fdf1d8"  # farmhouse
  "#1b4745": "#d48a66"
  "#ffdc90": "#a8604e"
  "#24564e": "#62a866"
  "#123a3c": "#5fa862"  # bamboo
  "#12343a": "#a5d077"  # ground
  "#0b2029": "#c8e18f"
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
river:
  "#111d45": "#9ad4f7"  # sky
  "#1a3262": "#b4e0f8"
  "#2b4e84": "#cdebfa"
  "#4a74a2": "#e0f2f6"
  "#7c9eb8": "#f2f9f3"
  "#f3f1dc": "#fffbe0"  # sun or moon
  "#d5dfdc": "#fff0b4"
  "#2c4c80": "#a2d2d6"  # peaks
  "#557ba6": "#cdeaea"
  "#233f72": "#7cc2b4"
  "#3e6496": "#aadbd0"
  "#4c74a2": "#cdeef6"  # water
  "#30528a": "#a2daee"
  "#1e3668": "#84c8e4"
  "#24406f": "#74bdb8"
  "#b8cde4": "#f0f9f9"
  "#203a6e": "#f3ead6"  # bridge, its banks and its reflection
  "#26437a": "#8cca9c"
  "#1b3060": "#a67c5e"  # boat
  "#ffc070": "#eff9f9"
  "#ffd08a": "#e8503c"
  "#14224a": "#a3d6b4"  # reeds
  "#14224b": "#68ac84"
  "#0c142f": "#cdeacb"  # ground
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
lanterns:
  "#190f30": "#a9daf5"  # sky
  "#2b143e": "#c8e5f3"
  "#481c4a": "#ebeee4"
  "#762a50": "#ffeccd"
  "#b04e52": "#ffdfb4"
  "#5e244e": "#d3c3c9"  # hills
  "#863850": "#f2d6c0"
  "#501f4a": "#c5b6bd"
  "#62264c": "#e3c3b4"
  "#3c183e": "#dcb6a4"
  "#451b44": "#fbe9d0"  # pagoda
  "#ffcf86": "#a8604e"
  "#38163c": "#dc7f68"
  "#461b43": "#f6dcc0"  # town
  "#3b173e": "#e6a088"
  "#ffb060": "#a8604e"
  "#321536": "#fff1dc"
  "#28112f": "#e59a80"
  "#210f2b": "#e9cba4"  # strings of lamps
  "#ff8850": "#ffd9a0"
  "#e8764e": "#e8503c"
  "#210f2c": "#b08468"
  "#ffa050": "#fff3d0"  # sky lanterns
  "#e8784c": "#f2765a"
  "#ffcf80": "#ffb06a"
  "#fff0c0": "#ffdf8a"
  "#140a1d": "#f6d9b0"  # ground
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
ice:
  "#08172f": "#8ec5f5"  # sky
  "#0c2644": "#a8d3f8"
  "#133c5c": "#c2e1fb"
  "#1f5878": "#d8ecfd"
  "#3a7e98": "#eef7ff"
  "#47809e": "#d5e8f8"  # peaks
  "#336588": "#bbd8f1"
  "#27557a": "#a6cbe8"
  "#143a60": "#6f9fd0"
  "#9cc6d8": "#ffffff"
  "#53809e": "#d9eaf9"
  "#1d466b": "#8dbfd0"  # forest and frozen lake
  "#2f6888": "#bcd9f1"
  "#1a4064": "#8dbbdb"
  "#9ce8dc": "#ffffff"
  "#173a5c": "#88b7d7"
  "#132f52": "#6fb2b0"
  "#10284a": "#c6dff2"  # ground
  "#0a1730": "#e8f2fb"
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
temple:
  "#0b0c26": "#c5c2f5"  # sky
  "#17153c": "#dcccee"
  "#282158": "#f3d5e6"
  "#46347c": "#f9dfd8"
  "#7a5694": "#ffe9c9"
  "#f4dfb4": "#fff2d1"  # sun or moon
  "#dcbca8": "#ffe4a8"
  "#b898a0": "#fedda1"
  "#30255f": "#c6b2e0"  # hills
  "#54407f": "#ddc1e2"
  "#2c225c": "#bba6da"
  "#493878": "#d2b5de"
  "#2b2258": "#fdeedc"  # pagoda
  "#ffcf86": "#a8604e"
  "#1d1846": "#dc8a68"
  "#251e52": "#b4a0d6"
  "#3a2e6c": "#c2a5d7"
  "#2c225d": "#fdeedc"
  "#6a5498": "#ffffff"  # steps and their lamps
  "#ffc070": "#ffe6af"
  "#ffd48e": "#e8603c"
  "#57438a": "#fdf1f4"  # sea of cloud
  "#5a468e": "#ffffff"
  "#43347a": "#f1def0"
  "#42347a": "#fffafc"
  "#2e255e": "#e6d2ec"
  "#1b173f": "#e9d0d6"  # ground
  "#0f0d28": "#f7e3d8"
  "#ff9a4d": "#ee5540"  # festival
  "#ffe9a8": "#ff8d68"
