title: Layer by Layer
demo: 03-backprop        # what `autograder demo` grades

# For due dates, set these two and give an assignment a `due`. See docs/instructors.md.
# timezone: Europe/Berlin
# late: {percent_per_day: 10, max_percent: 50, grace_minutes: 15}

# What one submission may use. Seconds are processor time, so a busy machine changes no mark.
limits:
  check_seconds: 2       # one check; a rubric may give a training exercise more
  statement_seconds: 2   # one statement outside a function
  notebook_seconds: 10   # all such statements together
  memory_mb: 512
  disk_mb: 20
  output_kb: 2           # printed text kept from one call; the rest is dropped

# Each may also have `weight: 2`, `due: 2030-10-31 23:59` and `dropped: [an_exercise]`.
assignments:
  - name: 01-forward-pass
  - name: 02-bce-gradient
  - name: 03-backprop
  - name: 04-xor
  - name: 05-bumps
  - name: 06-overfitting
  - name: 07-gradient-descent
  - name: 08-depth
  - name: 09-autodiff
  - name: 10-digits
