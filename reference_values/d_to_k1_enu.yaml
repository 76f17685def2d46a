format: 1
paper: d_to_k1_enu
title: First measurement of the decay dynamics in the semileptonic transition of the D+(0) into the
  axial-vector meson K1bar(1270)
version: arXiv:2503.02196v2
sample: BESIII at 3.773 GeV
headlines: ['*.k1_branching_fraction', fit.r_a, fit.r_v, longitudinal_fraction, up_down_asymmetry]

values:
  luminosity:
    printed: 20.3 fb^-1
    what: integrated luminosity
    where: abstract
    taken: it describes the data set
  energy:
    printed: 3.773 GeV
    what: centre-of-mass energy
    where: abstract
    taken: it describes the data set
  alpha:
    printed: (20.3 +- 2.1 stat +- 8.7 syst) %
    what: B(K1(1270) -> K* pi) / B(K1(1270) -> K rho)
    where: after Eq. (5)
  up_down_asymmetry:
    printed: 0.01 +- 0.11
    what: up-down asymmetry A'_ud, from the angular fit
    where: abstract
    taken: a fit to the unpublished events
  radiative_asymmetry:
    printed: 0.069 +- 0.017
    what: up-down asymmetry A_ud in B+ -> K1(1270)+ gamma
    where: after Table 2
    taken: a measurement of another paper
  standard_model_asymmetry:
    printed: 0.092 +- 0.022
    what: A'_ud for the photon polarisation of the Standard Model
    where: after Table 2
  asymmetry_agrees:
    claim: consistent
    reading: < 3 sigma
    what: the measured A'_ud against the Standard Model
    where: abstract
  longitudinal_fraction:
    printed: 0.50 +- 0.04 stat
    what: longitudinal fraction F_L of the K1(1270), from the angular fit
    where: after Table 2
  longitudinal_fraction_agrees:
    claim: consistent
    reading: < 3 sigma
    what: F_L against the earlier measurement
    where: after Table 2
  precision_gain:
    claim: four times
    reading: 3.5 to 4.5
    what: the error of the earlier F_L over this paper's
    where: after Table 2

tables:
  dp:
    what: D+ -> K- pi+ pi0 e+ nu
    rows:
      st_yield: {printed: (10677.9 +- 3.8 stat)e3, what: single tags, where: after Eq. (1)}
      dt_yield:
        printed: 1270 +- 56 stat
        what: double tags
        where: Table 1
        taken: a fit to the unpublished events
      efficiency: {printed: (9.45 +- 0.02) %, what: mean signal efficiency, where: Table 1}
      branching_fraction:
        printed: (1.27 +- 0.06 stat +- 0.04 syst)e-3
        what: branching fraction
        where: Table 1
      k1_share:
        printed: (56.0 +- 1.7) %
        what: B(K1bar(1270)0 -> K- pi+ pi0)
        where: before Table 2
      k1_branching_fraction:
        printed: (2.27 +- 0.11 stat +- 0.07 syst +- 0.07 input)e-3
        what: B(D+ -> K1bar(1270)0 e+ nu)
        where: abstract
      k1_1400_limit:
        printed: < 1.4e-4 @ 90% CL
        what: B(D+ -> K1bar(1400)0 e+ nu)
        where: abstract
      sample_size:
        printed: 1226
        exact: true
        what: events in the amplitude analysis
        where: before Eq. (2)
        taken: a count of the unpublished events
      background_fraction:
        printed: (21.9 +- 1.4) %
        what: background in the amplitude analysis
        where: before Eq. (2)
        taken: a fit to the unpublished events

  d0:
    what: D0 -> K- pi+ pi- e+ nu
    rows:
      st_yield: {printed: (16146.2 +- 4.6 stat)e3, what: single tags, where: after Eq. (1)}
      dt_yield:
        printed: 731 +- 35 stat
        what: double tags
        where: Table 1
        taken: a fit to the unpublished events
      efficiency: {printed: (14.12 +- 0.03) %, what: mean signal efficiency, where: Table 1}
      branching_fraction:
        printed: (0.32 +- 0.02 stat +- 0.02 syst)e-3
        what: branching fraction
        where: Table 1
      k1_share:
        printed: (31.3 +- 0.9) %
        what: B(K1(1270)- -> K- pi+ pi-)
        where: before Table 2
      k1_branching_fraction:
        printed: (1.02 +- 0.06 stat +- 0.06 syst +- 0.03 input)e-3
        what: B(D0 -> K1(1270)- e+ nu)
        where: abstract
      k1_1400_limit:
        printed: < 0.7e-4 @ 90% CL
        what: B(D0 -> K1(1400)- e+ nu)
        where: abstract
      sample_size:
        printed: 882
        exact: true
        what: events in the amplitude analysis
        where: before Eq. (2)
        taken: a count of the unpublished events
      background_fraction:
        printed: (26.7 +- 1.4) %
        what: background in the amplitude analysis
        where: before Eq. (2)
        taken: a fit to the unpublished events

  fit:
    where: Table 2
    taken: a fit to the unpublished events
    rows:
      r_a: {printed: (-11.2 +- 1.0 +- 0.9)e-2, what: A(0) / V1(0) of D -> K1(1270), where: abstract; Table 2}
      r_v: {printed: (-4.3 +- 1.0 +- 2.5)e-2, what: V2(0) / V1(0) of D -> K1(1270), where: abstract; Table 2}
      dp_rho: {printed: (79.3 +- 2.0 +- 25.7) %, what: fraction of rho K- in the D+ decay, taken: it fixes the unpublished couplings}
      dp_kstar: {printed: (10.9 +- 1.2 +- 3.0) %, what: fraction of K* pi in the D+ decay, taken: it fixes the unpublished couplings}
      dp_k1_1400: {printed: < 5 % @ 90% CL, what: fraction of the K1(1400) in the D+ decay}
      d0_rho: {printed: (71.8 +- 2.3 +- 23.9) %, what: fraction of rho K- in the D0 decay}
      d0_kstar: {printed: (19.5 +- 1.9 +- 5.2) %, what: fraction of K* pi in the D0 decay}
      d0_k1_1400: {printed: < 9 % @ 90% CL, what: fraction of the K1(1400) in the D0 decay}
      mass: {printed: 1271 +- 3 +- 7 MeV, what: mass of the K1(1270)}
      width: {printed: 168 +- 10 +- 20 MeV, what: width of the K1(1270)}

  d0_tags:
    where: Table 3
    taken: it comes from the unpublished events and their simulation
    columns:
      what:
      delta_e_low: {what: lower end of the Delta E window, unit: GeV, exact: true, taken: a setting}
      delta_e_high: {what: upper end of the Delta E window, unit: GeV, exact: true, taken: a setting}
      yield: {what: single tags, unit: e4, errors: stat}
      st_efficiency: {what: single-tag efficiency, unit: '%'}
      dt_efficiency: {what: double-tag efficiency, unit: '%'}
      signal_efficiency: {what: signal efficiency, unit: '%'}
    rows:
      kpi: [K+ pi-, -0.027, 0.027, 372.6 +- 0.2, 65.10 +- 0.01, 10.15 +- 0.04, 15.58 +- 0.05]
      kpipi0: [K+ pi- pi0, -0.062, 0.049, 743.3 +- 0.3, 35.41 +- 0.01, 5.13 +- 0.01, 14.49 +- 0.04]
      k3pi: [K+ pi+ pi- pi-, -0.026, 0.024, 498.8 +- 0.3, 40.96 +- 0.01, 5.11 +- 0.02, 12.48 +- 0.04]
      sum: [all modes, ~, ~, 1614.6 +- 0.5, ~, ~, ~]

  dp_tags:
    where: Table 3
    taken: it comes from the unpublished events and their simulation
    columns:
      what:
      delta_e_low: {what: lower end of the Delta E window, unit: GeV, exact: true, taken: a setting}
      delta_e_high: {what: upper end of the Delta E window, unit: GeV, exact: true, taken: a setting}
      yield: {what: single tags, unit: e4, errors: stat}
      st_efficiency: {what: single-tag efficiency, unit: '%'}
      dt_efficiency: {what: double-tag efficiency, unit: '%'}
      signal_efficiency: {what: signal efficiency, unit: '%'}
    rows:
      kpipi: [K+ pi- pi-, -0.025, 0.024, 556.7 +- 0.3, 51.08 +- 0.01, 5.06 +- 0.02, 9.91 +- 0.03]
      kspi: [KS pi-, -0.025, 0.026, 65.7 +- 0.1, 51.42 +- 0.01, 5.21 +- 0.05, 10.13 +- 0.09]
      kpipipi0: [K+ pi- pi- pi0, -0.057, 0.046, 174.0 +- 0.2, 24.53 +- 0.01, 2.10 +- 0.01, 8.56 +- 0.05]
      kspipi0: [KS pi- pi0, -0.062, 0.049, 144.2 +- 0.2, 26.45 +- 0.01, 2.43 +- 0.02, 9.20 +- 0.06]
      ks3pi: [KS pi- pi- pi+, -0.028, 0.027, 79.0 +- 0.1, 29.68 +- 0.01, 2.51 +- 0.02, 8.36 +- 0.08]
      kkpi: [K+ K- pi-, -0.024, 0.023, 48.1 +- 0.1, 40.91 +- 0.01, 3.70 +- 0.04, 9.04 +- 0.11]
      sum: [all modes, ~, ~, 1067.8 +- 0.4, ~, ~, ~]

  systematics:
    what: relative systematic error of the branching fraction
    where: paragraph on systematics
    unit: '%'
    taken: a study of unpublished control samples
    rows:
      st_yield: {printed: 0.3, what: single-tag yield}
      tracking: {printed: 0.5, what: tracking of one charged particle}
      identification: {printed: 0.5, what: identification of one charged particle}
      pi0_reconstruction: {printed: 1.0, what: reconstruction of one pi0}
      radiation: {printed: 0.3, what: recovery of final-state radiation}
      u_miss_fit: {printed: 0.2, what: fit to U_miss}
      dp.cuts: {printed: 2.0, what: cuts on the D+}
      d0.cuts: {printed: 4.6, what: cuts on the D0}
      dp.model: {printed: 0.8, what: signal model of the D+}
      d0.model: {printed: 0.9, what: signal model of the D0}
      dp.total: {printed: 3.3, what: total for the D+}
      d0.total: {printed: 5.5, what: total for the D0}

  # Each row lists its chain, then the chain that defines the coupling.
  couplings:
    what: isospin coefficient of a coupling
    where: Table 4
    exact: true
    taken: it defines the coupling
    rows:
      dp.rho_s: {printed: 1, what: rho+ K- in S wave}
      dp.kstar0_s:
        printed: -1
        what: K*bar0 pi0 in S wave
        decays: ['K(1)(1270)bar0{pi0,K*(892)bar0{pi+,K-}}', 'K(1)(1270)bar0{pi+,K*(892)bar-{pi0,K-}}']
      dp.kstarm_s: {printed: 1, what: K*- pi+ in S wave}
      dp.rho_d: {printed: 1, what: rho+ K- in D wave}
      dp.kstar0_d:
        printed: -1
        what: K*bar0 pi0 in D wave
        decays: ['K(1)(1270)bar0{pi0,K*(892)bar0{pi+,K-}}', 'K(1)(1270)bar0{pi+,K*(892)bar-{pi0,K-}}']
      dp.kstarm_d: {printed: 1, what: K*- pi+ in D wave}
      dp.scalar0:
        printed: -1
        what: (K- pi+) pi0 with a scalar pair
        decays:
          - K(1)(1270)bar0{pi0,K(0)*(1430)bar0{pi+,K-}}
          - K(1)(1270)bar0{pi+,K(0)*(1430)bar-{pi0,K-}}
      dp.scalarm: {printed: 1, what: (K- pi0) pi+ with a scalar pair}
      d0.rho_s:
        printed: -1/sqrt(2)
        what: rho0 K- in S wave
        decays: ['K(1)(1270)bar-{rho(770)0{pi+,pi-},K-}', 'K(1)(1270)bar0{rho(770)+{pi+,pi0},K-}']
      d0.kstar0_s:
        printed: sqrt(2)
        what: K*bar0 pi- in S wave
        decays: ['K(1)(1270)bar-{pi-,K*(892)bar0{pi+,K-}}', 'K(1)(1270)bar0{pi+,K*(892)bar-{pi0,K-}}']
      d0.omega_s: {printed: 1, what: omega K- in S wave}
      d0.rho_d:
        printed: -1/sqrt(2)
        what: rho0 K- in D wave
        decays: ['K(1)(1270)bar-{rho(770)0{pi+,pi-},K-}', 'K(1)(1270)bar0{rho(770)+{pi+,pi0},K-}']
      d0.kstar0_d:
        printed: sqrt(2)
        what: K*bar0 pi- in D wave
        decays: ['K(1)(1270)bar-{pi-,K*(892)bar0{pi+,K-}}', 'K(1)(1270)bar0{pi+,K*(892)bar-{pi0,K-}}']
      d0.scalar0:
        printed: sqrt(2)
        what: (K- pi+) pi- with a scalar pair
        decays:
          - K(1)(1270)bar-{pi-,K(0)*(1430)bar0{pi+,K-}}
          - K(1)(1270)bar0{pi+,K(0)*(1430)bar-{pi0,K-}}

  # The paper's rows are the columns here, so that each can have its unit.
  fit_systematics:
    what: systematic error
    where: Table 5
    taken: a shift between two fits to the unpublished events, by a change that is not given in numbers or needs their background
    columns:
      what:
      r_a: {what: on r_A, unit: e-2}
      r_v: {what: on r_V, unit: e-2}
      dp_rho: {what: on the rho K fraction of the D+, unit: '%'}
      dp_kstar: {what: on the K* pi fraction of the D+, unit: '%'}
      d0_rho: {what: on the rho K fraction of the D0, unit: '%'}
      d0_kstar: {what: on the K* pi fraction of the D0, unit: '%'}
      mass: {what: on the K1 mass, unit: MeV}
      width: {what: on the K1 width, unit: MeV}
    rows:
      insignificant: [insignificant components, 0.66, 2.27, 25.7, 2.9, 23.9, 5.2, 4.7, 18.0]
      fit_bias: [fit bias, 0.54, 0.86, 0.1, 0.4, 0.2, 0.7, 3.3, 4.5]
      radius: [barrier radius, 0.10, 0.02, 0.6, 0.2, 0.5, 0.3, 3.8, 6.6]
      lineshape: [line shape, 0.01, 0.05, 0.0, 0.2, 0.1, 0.2, ~, ~]
      background: [background, 0.05, 0.05, 0.2, 0.1, 0.1, 0.1, 0.1, 3.6]
      form_factors: [form-factor model, 0.08, 0.51, 0.1, 0.1, 0.1, 0.1, 0.2, 0.1]
      total: [total, 0.86, 2.48, 25.7, 3.0, 23.9, 5.2, 6.9, 20.0]

  fixed:
    where: Appendix B.2
    exact: true
    taken: a constant that the fit adopts
    rows:
      axial_pole: {printed: 2.5 GeV, what: pole mass of A}
      vector_pole: {printed: 2.1 GeV, what: pole mass of V1 and V2}
      radius: {printed: 3.0 GeV^-1, what: radius of the barriers}
      radius_low: {printed: 2 GeV^-1, what: smaller radius tried for Table 5, where: Appendix B.3, taken: a setting}
      radius_high: {printed: 4 GeV^-1, what: larger radius tried for Table 5, where: Appendix B.3, taken: a setting}
      pion_pair_cut: {printed: 0.31 GeV, what: cut on m(pi+ pi-) in the D0 decay, where: before Fig. 1, taken: a setting}
      angular_bins: {printed: 10, what: bins along each cosine in the angular fit, where: before Eq. (7), taken: a setting}
      window_low: {printed: 1.1 GeV, what: lowest m(K pi pi) in the angular fit, where: after Table 2, taken: a setting}
      window_high: {printed: 1.3 GeV, what: highest m(K pi pi) in the angular fit, where: after Table 2, taken: a setting}

  significance:
    where: before Eq. (5)
    taken: it needs the unpublished events
    rows:
      nominal: {claim: significant, reading: '> 5 sigma', what: each component of the nominal model}
      k1_1400: {claim: not significant, reading: < 3 sigma, what: the K1(1400) component}

  comparison:
    taken: it needs numbers of other papers, which this one does not print
    rows:
      alpha:
        claim: consistent with three, disfavours two
        what: the K* pi to K rho ratio against five earlier results
        where: after Eq. (5)
      branching_fractions:
        claim: consistent
        what: B(D -> K1(1270) e+ nu) against earlier measurements
        where: before Table 2
      lowest_angle: {printed: 61 deg, what: lowest K1 mixing angle at which three-point sum rules agree with the results, where: summary}
      highest_angle: {printed: 67 deg, what: highest K1 mixing angle at which they do, where: summary}
      other_theories:
        claim: disfavoured
        reading: '> 5 sigma'
        what: the form factors and branching fractions against all other calculations
        where: summary
      k1_1400: {claim: disfavoured, what: the K1(1400) limits against three-point sum rules, where: summary}

outside:
  pi0_to_photons:
    printed: (98.823 +- 0.034) %
    exact: true
    what: B(pi0 -> gamma gamma)
    source: Particle Data Group, pdgLive
    confirmed: true
  k1_to_k_omega:
    printed: (11 +- 2) %
    exact: true
    what: B(K1(1270) -> K omega)
    source: Particle Data Group, as the decay table of SMASH quotes it
    confirmed: true
  k1_1400_to_kstar_pi:
    printed: (94 +- 6) %
    exact: true
    what: B(K1(1400) -> K* pi)
    source: PDG 2016, as Eq. (32) of arXiv:1801.09582 quotes it
    confirmed: true
  earlier_longitudinal_fraction:
    printed: 0.50 +- 0.19 stat +- 0.08 syst
    what: the earlier F_L of the K1(1270)
    source: BESIII, abstract of Phys. Rev. Lett. 127, 131801 (arXiv:2102.10850)
    confirmed: true
  mass.dp: {printed: 1869.66 MeV, exact: true, what: mass of the D+, source: PDG 2024, confirmed: true}
  mass.d0: {printed: 1864.84 MeV, exact: true, what: mass of the D0, source: PDG 2024, confirmed: true}
  mass.kp: {printed: 493.677 MeV, exact: true, what: mass of the K+, source: PDG 2024, confirmed: true}
  mass.pip: {printed: 139.57039 MeV, exact: true, what: mass of the pi+, source: PDG 2024, confirmed: true}
  mass.pi0: {printed: 134.9768 MeV, exact: true, what: mass of the pi0, source: PDG 2024, confirmed: true}
  mass.electron: {printed: 0.51099895 MeV, exact: true, what: mass of the electron, source: PDG 2024, confirmed: true}
  mass.rhop: {printed: 775.11 MeV, exact: true, what: mass of the rho(770)+, source: PDG 2024, confirmed: true}
  mass.rho0: {printed: 775.26 MeV, exact: true, what: mass of the rho(770)0, source: PDG 2024, confirmed: true}
  mass.kstar0: {printed: 895.55 MeV, exact: true, what: mass of the K*(892)0, source: PDG 2024, confirmed: true}
  mass.kstarp: {printed: 891.67 MeV, exact: true, what: mass of the K*(892)+, source: PDG 2024, confirmed: true}
  width.rhop: {printed: 149.1 MeV, exact: true, what: width of the rho(770)+, source: PDG 2024, confirmed: true}
  width.rho0: {printed: 147.4 MeV, exact: true, what: width of the rho(770)0, source: PDG 2024, confirmed: true}
  width.kstar0: {printed: 47.3 MeV, exact: true, what: width of the K*(892)0, source: PDG 2024, confirmed: true}
  width.kstarp: {printed: 51.4 MeV, exact: true, what: width of the K*(892)+, source: PDG 2024, confirmed: true}

derived:
  solution.s_wave: {what: 'size of the coupling of K* pi in S wave, in one solution for the D+ fractions'}
  solution.d_wave: {what: 'size of the coupling of K* pi in D wave, in that solution', unit: GeV^-2}
  solution.phase: {what: 'phase of both couplings against rho K, in that solution', unit: rad}
  implied.longitudinal_fraction: {what: 'F_L in the mass window, with the errors of r_A and r_V'}

conventions:
  reading_of_the_amplitudes:
    choice: >
      The mass of the K1 in Eqs. (3) and (13) is that of the three hadrons. The currents of Table 4
      are the usual covariant tensors, and their barriers are 1 at the nominal masses. The K* pi
      fraction is that of the coherent sum of its waves and charges.
    chosen_by_result: false
    concerns: [fit.d0_rho, fit.d0_kstar, longitudinal_fraction, solution.*, implied.*]
  one_solution_stands_for_all:
    choice: >
      Two fractions leave two of the four real couplings open. The solution shown has as much D wave
      as S wave in K* pi, with equal phases, and the larger of the two phases that then solve. It is
      an example, and no estimate of the paper's couplings.
    chosen_by_result: false
    concerns: [fit.d0_rho, fit.d0_kstar, longitudinal_fraction, solution.*, implied.*]
  ideal_detector:
    choice: >
      The simulated samples have the couplings of that one solution, an even efficiency and no
      resolution. Their background is flat in phase space. Of the cuts, only that on the pion pair
      of the D0 is applied.
    chosen_by_result: false
    concerns: ['fit.r_*', 'fit.d?_rho', 'fit.d?_kstar', fit.mass, fit.width, 'fit_systematics.radius.*']
  ideal_angular_fit:
    choice: >
      For the errors of the angular fit, the efficiency is even and the background is flat in both
      cosines. The mass window keeps the model's share of signal and of background alike. The bins
      follow the printed F_L and A'_ud, with the model's ratio of the two transverse helicities.
    chosen_by_result: false
    concerns: [up_down_asymmetry, longitudinal_fraction]
  tracks_add_linearly:
    choice: The tracking errors of the charged particles add linearly, and so do those of their identification.
    chosen_by_result: true
    concerns: systematics.*.total
  alpha_from_d0:
    choice: >
      The ratio comes from the two D0 fractions and their isospin shares, with errors taken as
      uncorrelated. The paper gives no formula.
    chosen_by_result: true
    concerns: alpha
  k1_1400_formula:
    choice: >
      A limit is the limit on the fraction times the branching fraction of its channel, over
      B(K1(1400) -> K* pi) and the isospin share. The paper gives no formula.
    chosen_by_result: false
    concerns: '*.k1_1400_limit'
  statistical_precision:
    choice: Precision is compared by the statistical errors, as the paper's F_L has no other.
    chosen_by_result: false
    concerns: precision_gain
  sign_of_charged_k1:
    choice: >
      All amplitudes of the K1- have the opposite sign to the Condon-Shortley one. The D0 and D+
      decays do not interfere, so this has no effect.
    chosen_by_result: true
    concerns: [couplings.d0.rho_*, couplings.d0.kstar0_*, couplings.d0.scalar0]

allowances:
  unpublished_couplings:
    reason: >
      The couplings are not published. The span is that of all that give the two D+ fractions, for
      any share of the D wave in K* pi (in steps of 5 %) and any phase of it (in steps of 10 degrees).
    set_after_result: false
    concerns: [fit.d0_rho, fit.d0_kstar]

findings:
  longitudinal_fraction_does_not_follow:
    kind: number
    consequence: result
    certainty: likely
    title: The F_L of the angular fit is not the one that the fitted form factors give
    where: after Table 2; Eqs. (3) and (13)
    printed: An amplitude fit gives r_A and r_V. An angular fit, to those of its events in a window of the K pi pi mass, gives F_L.
    follows: >
      The printed amplitude turns those ratios into a much larger F_L, by over three statistical
      errors even if the two fits had no events in common. No coupling or convention that we had to
      choose moves it visibly. With the sign of r_V reversed
      it comes close to the printed one. But r_V would then be measured more precisely than is
      printed, while with the printed sign its expected error is the printed one. So the value
      speaks for one sign and the error for the other, and we cannot tell which number is right. The
      expected error is that of the whole amplitude fit, with an even efficiency and a background that
      is flat in phase space. The tensions treat the two fits as independent.
    changes: Either F_L or the sign of r_V, which is compared with theory, may need another look.
    explains: longitudinal_fraction
    concerns: implied.longitudinal_fraction
  radius_moves_kstar_fractions_more:
    kind: number
    consequence: detail
    certainty: open
    title: With our example couplings, the radius moves the K* pi fractions more than is printed
    where: Table 5
    printed: The radius shifts each K* pi fraction by less than a quarter of its statistical error.
    follows: >
      In a simulated fit it shifts them four times as far. The radius acts through the D wave of K*
      pi, whose size is not published, and with little D wave the shifts come close to the printed
      ones. So this may say more about our couplings than about the paper.
    changes: Two cells. The totals are dominated by other sources.
    explains: 'fit_systematics.radius.d?_kstar'
  pion_pair_cut_reversed:
    kind: statement
    consequence: none
    certainty: certain
    title: The cut on the mass of the two pions is stated the wrong way round
    where: before Fig. 1
    printed: A background of the D0 decay is said to be rejected by requiring a mass below the cut.
    follows: Hardly any signal lies there, so the events below the cut must be the ones rejected.
    changes: No number.
    concerns: fixed.pion_pair_cut
  statistical_errors_from_rounded_table:
    kind: number
    consequence: error
    certainty: certain
    title: The statistical errors of the K1 branching fractions match Table 1's rounded errors, not the yields
    where: abstract; before Table 2
    printed: The relative statistical errors of B(D -> K1(1270) e+ nu) exceed those of the double-tag yields.
    follows: >
      The yields give errors that are smaller by a tenth for the D+ and a fifth for the D0. Dividing
      the one-digit errors of Table 1 by the K1 shares gives the printed ones.
    changes: Two statistical errors of the abstract would shrink. The central values stand.
    explains: '*.k1_branching_fraction:stat'
  ks3pi_efficiency:
    kind: number
    consequence: detail
    certainty: certain
    title: The signal efficiency of the tag KS pi- pi- pi+ is not the ratio of its other two
    where: Table 3
    printed: The last column is the double-tag efficiency over the single-tag one.
    follows: >
      That holds in eight rows. In this one a digit of the signal efficiency, or of the double-tag
      efficiency, is off.
    changes: The mean efficiency changes by less than half of its error either way.
    explains: dp_tags.ks3pi.signal_efficiency
  isospin_formulas_exchanged:
    kind: equation
    consequence: none
    certainty: certain
    title: The formulas for the K1 shares of the two channels are exchanged
    where: before Table 2
    printed: K- pi+ pi0 is given the factor (3 + 4 alpha) and K- pi+ pi- the factor (6 + 4 alpha).
    follows: >
      Clebsch-Gordan coefficients give them the other way round, and so give the two printed
      numbers.
    changes: No number. The results stand.
    concerns: '*.k1_share'
  pi0_branching_fraction_omitted:
    kind: equation
    consequence: none
    certainty: likely
    title: Eq. (1) gives the D+ branching fraction only after division by B(pi0 -> gamma gamma)
    where: Eq. (1)
    printed: The branching fraction is N_DT / (N_ST eff), with no further factor.
    follows: >
      Table 1 then gives a value one unit of the last digit below the printed one. It gives the
      printed one if the efficiency leaves out B(pi0 -> gamma gamma).
    changes: No number. The equation, or the definition of the efficiency, needs the factor.
    concerns: dp.branching_fraction
