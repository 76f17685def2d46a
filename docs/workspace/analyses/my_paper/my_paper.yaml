# A made-up paper.
format: 1
paper: my_paper
values:
  signal: {printed: 400 +- 20 stat, what: signal yield, where: page 2, taken: a fit to private events}
  efficiency: {printed: 25.0 %, what: efficiency, where: page 2, taken: a simulation}
  produced: {printed: 1600 +- 80 stat, what: decays produced, where: abstract}
  sigma: {printed: 30 MeV, what: width of the peak, where: page 3, taken: a fit to private events}
