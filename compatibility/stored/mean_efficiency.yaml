format: 1
tags:
  all: {yield: 10000}
signal_efficiency: 10 %
double_tags: {fit: yield.json}
