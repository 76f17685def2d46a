/* No symbol of the library can then clash with one of another module. */
{
  global: PyInit__core;
  local: *;
};
