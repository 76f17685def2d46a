# CLEO's model of D0 -> K- pi+ pi0, hep-ex/0011065. The numbers are those that public event generators
# carry, and were not compared with the paper. Herwig's CLEOD0toKmPipPi0 has the same couplings for
# the resonances, but gives the rho(1700) the mass and the width of the K*(1680).
format: 1
decay: D0 -> K- pi+ pi0
spin_factors: zemach
barrier: nominal
outside_pole: zero  # It scales the rho(1700) alone, whose fraction is 1 %, and 5.5 % by default.
radius: 1.5
particles:
  D0: {radius: 5}
  rho(770)+: {mass: 0.770, width: 0.1507}
  rho(1700)+: {mass: 1.700, width: 0.240}
  K*(892)-: {mass: 0.8915, width: 0.050}
  K*(892)bar0: {mass: 0.8961, width: 0.0505}
  K(0)*(1430)-: {mass: 1.412, width: 0.294}
  K(0)*(1430)bar0: {mass: 1.412, width: 0.294}
  K*(1680)-: {mass: 1.717, width: 0.322}
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi0,pi+},K-}', fixed: true}
  kstar_minus: {chain: 'D0{K*(892)-{pi0,K-},pi+}', magnitude: 0.44, phase: 163 deg}
  kstar_zero: {chain: 'D0{K*(892)bar0{pi+,K-},pi0}', magnitude: 0.39, phase: -0.2 deg}
  rho_1700: {chain: 'D0{rho(1700)+{pi0,pi+},K-}', magnitude: 2.5, phase: 171 deg}
  k0_1430_zero: {chain: 'D0{K(0)*(1430)bar0{pi+,K-},pi0}', magnitude: 0.85, phase: 166 deg}
  k0_1430_minus: {chain: 'D0{K(0)*(1430)-{pi0,K-},pi+}', magnitude: 0.77, phase: 55.5 deg}
  kstar_1680_minus: {chain: 'D0{K*(1680)-{pi0,K-},pi+}', magnitude: 2.5, phase: 103 deg}
  constant: {chain: 'D0{K-,pi+,pi0}', magnitude: 1.75, phase: 31.2 deg}
