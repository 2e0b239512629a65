bridges-2020:
  authors: Bridges, D.; Pitiot, A.; MacAskill, M. R.; Peirce, J. W.
  year: 2020
  title: "The timing mega-study: comparing a range of experiment generators, both lab-based and online"
  container: PeerJ
  volume: 8
  pages: e9414
  doi: 10.7717/peerj.9414
brown-2019:
  authors: Brown, M. I.; Ratajska, A.; Hughes, S. L.; Fishman, J. B.; Huerta, E.; Chabris, C. F.
  year: 2019
  title: "The social shapes test: a new measure of social intelligence, mentalizing, and theory of mind"
  container: Personality and Individual Differences
  doi: 10.1016/j.paid.2019.01.035
gao-2009:
  authors: Gao, T.; Newman, G. E.; Scholl, B. J.
  year: 2009
  title: "The psychophysics of chasing: a case study in the perception of animacy"
  container: Cognitive Psychology
  volume: 59
  issue: 2
  pages: 154-179
  doi: 10.1016/j.cogpsych.2009.03.001
heider-1944:
  authors: Heider, F.; Simmel, M.
  year: 1944
  title: An experimental study of apparent behavior
  container: American Journal of Psychology
  volume: 57
  issue: 2
  pages: 243-259
  doi: 10.2307/1416950
pronk-2020:
  authors: Pronk, T.; Wiers, R. W.; Molenkamp, B.; Murre, J.
  year: 2020
  title: Mental chronometry in the pocket? Timing accuracy of web applications on touchscreen and keyboard devices
  container: Behavior Research Methods
  volume: 52
  issue: 3
  pages: 1371-1382
  doi: 10.3758/s13428-019-01321-2
ratajska-2020:
  authors: Ratajska, A.; Brown, M. I.; Chabris, C. F.
  year: 2020
  title: "Attributing social meaning to animated shapes: a new experimental study of apparent behavior"
  container: American Journal of Psychology
  volume: 133
  issue: 3
  pages: 295-312
  doi: 10.5406/amerjpsyc.133.3.0295
