# A three-body model with a splined S wave of 20 knots. Its numbers are made up, for timing.
format: 1
decay: D+ -> K- pi+ pi+
radius: 1.5
particles:
  D+: {radius: 5}
  K*(892)bar0: {mass: 896 MeV, width: 50.3 MeV}
  K(2)*(1430)bar0: {mass: 1432.4 MeV, width: 109 MeV}
  K*(1680)bar0: {mass: 1717 MeV, width: 322 MeV}
  kpi:
    spin: 0
    parity: 1
    charge: 0
    lineshape: spline
    knots: [0.63, 0.688, 0.746, 0.804, 0.863, 0.921, 0.979, 1.037, 1.095, 1.153,
      1.212, 1.27, 1.328, 1.386, 1.444, 1.502, 1.561, 1.619, 1.677, 1.735]
    magnitudes: [2.1, 2.08, 2.06, 2.03, 2, 1.97, 1.93, 1.89, 1.85, 1.85,
      1.93, 2.07, 2.12, 1.96, 1.69, 1.48, 1.36, 1.27, 1.18, 1.1]
    phases: [-1.61, -1.48, -1.34, -1.2, -1.06, -0.92, -0.78, -0.62, -0.47, -0.3,
      -0.11, 0.11, 0.38, 0.74, 1.15, 1.52, 1.81, 2.03, 2.22, 2.4]
amplitudes:
  kstar: {chain: 'D+{K*(892)bar0{K-,pi+},pi+}', fixed: true}
  k2: {chain: 'D+{K(2)*(1430)bar0{K-,pi+},pi+}', magnitude: 0.8, phase: -0.8}
  kstar_1680: {chain: 'D+{K*(1680)bar0{K-,pi+},pi+}', magnitude: 2, phase: 0.5}
  s_wave: {chain: 'D+{kpi{K-,pi+},pi+}', magnitude: 1.3, fixed: true}
fit:
  free: [kpi.magnitude*, kpi.phase*]
