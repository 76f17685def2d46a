- id: recharm
  name: Check the arithmetic of the paper
  description: Runs an installed recharm on the LaTeX of the repository.
  entry: recharm check
  args: [.]
  language: system
  files: \.(tex|sty)$
  pass_filenames: false
