exports_files(glob([
    "*.yaml",
    "models/*.yaml",
]))
