# Every key of a file of double tags, but the one of mean_efficiency.yaml.
format: 1
tags:
  K+ pi-:
    yield: (100 +- 1)e3
    tag_efficiency: (50.0 +- 0.1) %
    double_tag_efficiency: (5.00 +- 0.03) %
  K+ pi- pi0:
    yield: (200 +- 2)e3
    signal_efficiency: (5.00 +- 0.03) %
double_tags: 100 +- 10
sub_decays:
  first: (80 +- 1) %
  second: {branching_fraction: (50 +- 1) %, times: 2}
