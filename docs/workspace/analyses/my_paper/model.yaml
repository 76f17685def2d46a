format: 1
paper: my_paper
decay: D0 -> K- pi+ pi0
particles:
  K(0)*(1430)bar0: {lineshape: my_group/gaussian, mass: 1.2 GeV, sigma: {entry: sigma}}
amplitudes:
  peak: {chain: 'D0{K(0)*(1430)bar0{K-,pi+},pi0}', fixed: true}
