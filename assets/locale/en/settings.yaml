name: Settings
language: Language
auto: System
theme: Theme
dark: Dark
light: Light
fullscreen: Full screen
reduce_motion: Reduce motion
sound: Sound
volume: Volume
speed_ms: Playback speed
"on": "On"
"off": "Off"
hide_fewest: Hide fewest moves until solved
