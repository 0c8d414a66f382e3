# These place each finished side on its card. What you add to them is drawn on top.
layouts:
  front:
    # Under a picture's clear corners lies the colour beside them.
    - {repeat: $corners, arrange: grid, elements: [{shape: rect, fill: $each}]}
    - {image: $picture, crop: $crop, bleed: $bleed, fit: $fit, rotate: $rotate, box: $box}
  back:
    - {repeat: $back_corners, arrange: grid, elements: [{shape: rect, fill: $each}]}
    - image: $back_picture
      crop: $back_crop
      bleed: $back_bleed
      fit: $back_fit
      rotate: $back_rotate
      box: $back_box
