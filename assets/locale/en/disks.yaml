name: Your disks
usual: Rainbow
jade: Jade
bamboo: Bamboo
lacquer: Lacquer
porcelain: Porcelain
ice: Ice
gold: Gold
in_use: In use
locked: Finish {chapter}
