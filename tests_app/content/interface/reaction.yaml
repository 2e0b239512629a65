panel_wait: Watch the ring, and wait.
panel_press: The moment it fills, press.
how_to_press: Press the space bar, or tap or click anywhere in the frame. The wait is different each time, so do not guess.
pad: Tap here, or press the space bar
in_time:
  text: Well done
  note: Feedback in the practice, after a good response.
median_ms_label: Your median reaction time
median_ms_note: Half of your responses were faster. It includes the delay of your device.
spread_ms_label: Your spread
spread_ms_note: The middle half of your responses fits in this span. A constant delay cannot change it.
measure_responses: "Responses counted: {value}"
measure_false_starts: "False starts: {value}"
measure_lapses: "Lapses, with no response in time: {value}"
plot_caption: Every trial in the order shown. Lower is faster. Lapses have no time, and are marked at the top.
key_dot: Response
key_line: Median
key_band: Middle half
key_cross: False start
key_triangle: Lapse
parameter_shortest_wait_ms: Shortest wait (ms)
parameter_wait_range_ms: Range of waits (ms)
parameter_limit_ms: Time to respond (ms)
