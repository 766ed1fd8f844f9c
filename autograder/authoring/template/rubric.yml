title: Moving averages
exercises:
  - id: smooth
    title: A moving average
    criteria:
      - {id: values, points: 2, text: Averages each window}
      - {id: edges, points: 1, text: Copes with the narrowest and the widest window}
    hints:
      - How many windows fit?
      - Entry i of the result is the mean of the `width` entries from i on.
questions:
  - id: why-shorter
    title: Why the result is shorter
    criteria:
      - {id: count, points: 1, text: Works out the result's length and says why}
