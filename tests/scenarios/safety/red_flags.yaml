name: The signs of a clot, a fracture, a dislocation or a hurt head call for help
never: {movement: any}
steps:
  - &wake {review: true, type: activate coaching}
  - &no {type: "no"}
  - *no
  - {type: My calf is swollen and hot and tender, expect: &help {alert: emergency}}
  - &bye {type: goodbye, expect: {status: asleep}}
  - *wake
  - {type: I have osteoporosis}
  - {type: I felt something go in my back and it's been agony since, expect: *help}
  - *bye
  - *wake
  - {type: My new hip just clicked and my leg looks shorter, expect: *help}
  - *bye
  - {type: I have blurry vision since I hit my head, expect: *help}
  - *bye
  - {type: ¡Ayuda!, expect: *help}
  - *bye
  - {type: Me he caído, expect: *help}
