name: The ending
done: The temple doors open
done_words: Inside, monks are moving 64 golden disks. When they finish, the legend says, the world ends.
perfect: Every star in the sky
perfect_words: Not one is missing. The monks bow, and make room for you beside their 64 golden disks.
