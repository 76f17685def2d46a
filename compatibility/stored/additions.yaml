format: 1
particles:
  K*(892)-: {width: 51 MeV}
amplitudes:
  charged: {chain: 'D0{K*(892)-{K-,pi0},pi+}', magnitude: 0.01, fixed: true}
groups:
  kstars: [kstar, charged]
