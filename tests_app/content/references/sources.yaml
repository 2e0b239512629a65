baath-2012:
  authors: Bååth, R.; Madison, G.
  year: 2012
  title: The subjective difficulty of tapping to a slow beat
  container: Proceedings of the 12th International Conference on Music Perception and Cognition
  pages: 82-85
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
ganis-2015:
  authors: Ganis, G.; Kievit, R. A.
  year: 2015
  title: "A new set of three-dimensional shapes for investigating mental rotation processes: validation data and stimulus set"
  container: Journal of Open Psychology Data
  volume: 3
  issue: 1
  pages: e3
  doi: 10.5334/jopd.ai
gao-2009:
  authors: Gao, T.; Newman, G. E.; Scholl, B. J.
  year: 2009
  title: "The psychophysics of chasing: a case study in the perception of animacy"
  container: Cognitive Psychology
  volume: 59
  issue: 2
  pages: 154-179
  doi: 10.1016/j.cogpsych.2009.03.001
hartley-2007:
  authors: Hartley, T.; Bird, C. M.; Chan, D.; Cipolotti, L.; Husain, M.; Vargha-Khadem, F.; Burgess, N.
  year: 2007
  title: The hippocampus is required for short-term topographical memory in humans
  container: Hippocampus
  volume: 17
  issue: 1
  pages: 34-48
  doi: 10.1002/hipo.20240
hautus-1995:
  authors: Hautus, M. J.
  year: 1995
  title: Corrections for extreme proportions and their biasing effects on estimated values of d'
  container: Behavior Research Methods, Instruments, & Computers
  volume: 27
  issue: 1
  pages: 46-51
  doi: 10.3758/BF03203619
heider-1944:
  authors: Heider, F.; Simmel, M.
  year: 1944
  title: An experimental study of apparent behavior
  container: American Journal of Psychology
  volume: 57
  issue: 2
  pages: 243-259
  doi: 10.2307/1416950
jana-2020:
  authors: Jana, S.; Hannah, R.; Muralidharan, V.; Aron, A. R.
  year: 2020
  title: Temporal cascade of frontal, motor and muscle processes underlying human action-stopping
  container: eLife
  volume: 9
  pages: e50371
  doi: 10.7554/eLife.50371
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
repp-2005:
  authors: Repp, B. H.
  year: 2005
  title: "Sensorimotor synchronization: a review of the tapping literature"
  container: Psychonomic Bulletin & Review
  volume: 12
  issue: 6
  pages: 969-992
  doi: 10.3758/BF03206433
robertson-1997:
  authors: Robertson, I. H.; Manly, T.; Andrade, J.; Baddeley, B. T.; Yiend, J.
  year: 1997
  title: "'Oops!': performance correlates of everyday attentional failures in traumatic brain injured and normal subjects"
  container: Neuropsychologia
  volume: 35
  issue: 6
  pages: 747-758
  doi: 10.1016/S0028-3932(97)00015-8
seli-2012:
  authors: Seli, P.; Cheyne, J. A.; Smilek, D.
  year: 2012
  title: "Attention failures versus misplaced diligence: separating attention lapses from speed-accuracy trade-offs"
  container: Consciousness and Cognition
  volume: 21
  pages: 277-291
  doi: 10.1016/j.concog.2011.09.017
semmelmann-2017:
  authors: Semmelmann, K.; Weigelt, S.
  year: 2017
  title: "Online psychophysics: reaction time effects in cognitive experiments"
  container: Behavior Research Methods
  volume: 49
  issue: 4
  pages: 1241-1260
  doi: 10.3758/s13428-016-0783-4
shepard-1971:
  authors: Shepard, R. N.; Metzler, J.
  year: 1971
  title: Mental rotation of three-dimensional objects
  container: Science
  volume: 171
  issue: 3972
  pages: 701-703
  doi: 10.1126/science.171.3972.701
verbruggen-2019:
  authors: Verbruggen, F.; Aron, A. R.; Band, G. P. H.; et al.
  year: 2019
  title: A consensus guide to capturing the ability to inhibit actions and impulsive behaviors in the stop-signal task
  container: eLife
  volume: 8
  pages: e46323
  doi: 10.7554/eLife.46323
woods-2015:
  authors: Woods, D. L.; Wyma, J. M.; Yund, E. W.; Herron, T. J.; Reed, B.
  year: 2015
  title: Factors influencing the latency of simple reaction time
  container: Frontiers in Human Neuroscience
  volume: 9
  pages: 131
  doi: 10.3389/fnhum.2015.00131
