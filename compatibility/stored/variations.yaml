# Every key of a change.
format: 1
variations:
  radius: {vary: {radius: 1}}
  mass:
    - set: {K*(892)bar0.mass: 890 MeV}
    - set: {K*(892)bar0.mass: 900 MeV}
  shape: {particles: {rho(770)+: {lineshape: gounaris-sakurai}}}
  inline: {amplitudes: {flat: {chain: 'D0{NonResS0{K-,pi+},pi0}', magnitude: 0.1, fixed: true}}}
  added: {add: additions.yaml}
  model: {model: fitted.yaml}
  data: {data: events.csv}
  mc: {mc: phase_space.csv}
  background: {background: sidebands.csv}
