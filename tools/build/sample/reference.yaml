format: 1
paper: sample
values:
  model_size: {printed: 43, exact: true, what: the bytes of model.txt as wc counts them}
