# Couplings as fit fractions. The other stored files of a fit belong to this model.
format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fraction: 60 %, fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', fraction: 30 %, phase: 1}
