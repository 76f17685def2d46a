# The published defaults of line shapes, each under the key that a model file would give it. Those
# of f0-500 and lass stand in particles.yaml.
pipi-k-matrix:
  source: The solution of Anisovich and Sarantsev that BaBar uses in arXiv:0804.2089, as
    distributed with AmpGen 2.5. That takes the phase space of four pions from Laura++,
    arXiv:1711.09854. The thresholds are from PDG 2024.
  poles: [0.651, 1.2036, 1.55817, 1.21, 1.82206]
  couplings:   # pi pi, K K, 4 pi, eta eta, eta eta'
    - [0.22889, -0.55377, 0, -0.39899, -0.34639]
    - [0.94128, 0.55095, 0, 0.39065, 0.31503]
    - [0.36856, 0.23888, 0.55639, 0.1834, 0.18681]
    - [0.3365, 0.40907, 0.85679, 0.19906, -0.00984]
    - [0.18171, -0.17558, -0.79658, -0.00355, 0.22358]
  scattering: [0.23399, 0.15044, -0.20545, 0.32825, 0.35412]
  s0_scattering: -3.92637
  adler_scale: 1
  s0_adler: -0.15
  s0_production: -0.07
  thresholds: [0.27914078, 0.987354, 0.55828156, 1.095724, 1.505642]
  four_pions: [0.00051, -0.01933, 0.13851, -0.20840, -0.29744, 0.13655, 1.07885]
  pole_offset: 0

focus:
  source: FOCUS's analysis of D+ -> K- pi+ pi+, arXiv:0705.2248, as distributed with AmpGen 2.5.
    The masses of the kaon, the pion and the eta' are from PDG 2024.
  s_pole: 1.7919
  couplings: [0.31072, -0.02323]
  c11: [0.79299, -0.15099, 0.00811]
  c12: [0.15040, -0.038266, 0.0022596]
  c22: [0.17054, -0.0219, 0.00085655]
  adler_zero: 0.23
  c32: [-0.22147, 0.026637, -0.00092057]
  adler_zero32: 0.27
  masses: [0.493677, 0.13957039, 0.95778]

generalised-lass:
  source: The elastic wave, with the scattering length and effective range of AmpGen 2.5.
  background: 1
  background_phase: 0
  resonance: 1
  resonance_phase: 0
  scattering_length: 2.07
  effective_range: 3.32

rho-omega:
  source: The omega is from PDG 2024, and delta is the default of Laura++.
  omega_mass: 0.78266
  omega_width: 0.00868
  delta: 0.00215
