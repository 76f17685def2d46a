# The branching fractions that a formula most often lacks. `recharm check` tries them on a number
# that differs, and a user's formula may name them.
format: 1
paper: sub_decays
title: Branching fractions of sub-decays

outside:
  pi0_to_photons:
    printed: (98.823 +- 0.034) %
    exact: true
    what: B(pi0 -> gamma gamma)
    source: Particle Data Group, pdgLive
    confirmed: true
  eta_to_photons:
    printed: (39.41 +- 0.20) %
    exact: true
    what: B(eta -> gamma gamma)
    source: Particle Data Group, pdgLive, seen at second hand
    confirmed: true
  ks_to_charged_pions:
    printed: (69.20 +- 0.05) %
    exact: true
    what: B(KS -> pi+ pi-)
    source: Particle Data Group, seen at second hand
    confirmed: true
  omega_to_pions:
    printed: (89.2 +- 0.7) %
    exact: true
    what: B(omega -> pi+ pi- pi0)
    source: Particle Data Group, as Wikipedia quotes it
    confirmed: true
  phi_to_charged_kaons:
    printed: (49.2 +- 0.5) %
    exact: true
    what: B(phi -> K+ K-)
    source: Particle Data Group, pdgLive
    confirmed: true
