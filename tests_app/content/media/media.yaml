social-shapes-picture:
  file: social-shapes.svg
  name: Social shapes, illustration
  origin: Drawn for this site. MIT licence.
