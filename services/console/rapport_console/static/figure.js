// The figure that shows an exercise. kg/figures.yaml explains its angles.

import { svg } from "./dom.js";

const TRUNK = 58;
const NECK = 23;
const [UPPER_ARM, FOREARM, THIGH, SHIN] = [33, 33, 46, 46];
const SEATED_THIGH = 12; // from the front, a seated thigh points at the viewer
// Seconds at rest, going, in the pose, and coming back.
const TIMING = { hold: [0.8, 1.6, 5, 1.2], reps: [0.4, 1.2, 0.5, 1.2], steps: [0.1, 0.9, 0.1, 0.9] };
const WALK_S = 8; // to cross the stage
const FOOT = 11;

const down = ([x, y], degrees, length) => [x + length * Math.sin((degrees * Math.PI) / 180), y + length * Math.cos((degrees * Math.PI) / 180)];
const line = (name, ...points) => svg("polyline", { class: name, points: points.join(" ") });

function angles({ trunk, head, gaze, twist, chin, feet, right_foot, arms, left_arm, right_arm, legs, right_leg }) {
  return [trunk, head, gaze, twist, chin, feet, right_foot ?? feet, ...(left_arm ?? arms), ...(right_arm ?? arms), ...legs, ...(right_leg ?? legs)];
}

function joints({ view, chair }, [trunk, head, gaze, twist, chin, leftFoot, rightFoot, ...limbs]) {
  const front = view === "front";
  const neck = down([0, 0], 180 - trunk, TRUNK);
  const sides = [-1, 1].map((side, index) => {
    const out = front ? side : 1;
    const [upper, fore] = limbs.slice(2 * index);
    const [thigh, shin] = limbs.slice(4 + 2 * index);
    const shoulder = down(down(neck, -trunk, 3), 90 - trunk, front ? 17 * side * Math.cos((twist * Math.PI) / 180) : 0);
    const elbow = down(shoulder, upper * out, UPPER_ARM);
    const hip = [front ? 8 * side : 0, 0];
    const knee = front && chair ? down(hip, 40 * side, SEATED_THIGH) : down(hip, thigh * out, THIGH);
    const ankle = down(knee, shin * out, SHIN);
    const toe = front ? down(ankle, 90 * side, 7) : down(ankle, 90 + (Math.abs(shin) > 45 ? shin : 0) - (index ? rightFoot : leftFoot), FOOT);
    return { arm: [shoulder, elbow, down(elbow, fore * out, FOREARM)], leg: [hip, knee, ankle, toe] };
  });
  return { neck, sides, gaze, tilt: trunk + head, skull: down(down(neck, 180 - trunk - head, NECK), -90, 6 * chin) };
}

/** How to move the figure so that its feet stay on one spot of the floor. */
function footing(figure, { sides: [left, right] }) {
  const [x, y] = left.leg[2];
  if (figure.view === "front") return [0, -Math.max(y, right.leg[2][1])];
  if (figure.walks) return [0, -Math.max(y, left.leg[3][1], right.leg[2][1], right.leg[3][1])];
  const lying = figure.rest.trunk > 45;
  return [(lying ? -85 : figure.chair ? 20 : -10) - x, -Math.max(y, left.leg[3][1])];
}

function chairOf(figure) {
  const seated = joints(figure, angles(figure.rest));
  const [x, y] = footing(figure, seated);
  const seat = y + 12;
  if (figure.view === "side") return [line("chair", [x - 19, seat - 62], [x - 16, seat], [x - 19, 4]), line("chair", [x - 16, seat], [x + 30, seat], [x + 30, 4])];
  return [line("chair", [-34, 4], [-34, seat - 56], [34, seat - 56], [34, 4]), line("chair", [-34, seat], [34, seat])];
}

function surroundings({ beside, walks, view }) {
  if (walks === "eight") return [svg("path", { class: "chair", d: "M0 2C30 -12 88 -12 88 2S30 16 0 2S-88 -12 -88 2S-30 16 0 2" })];
  if (beside === "stairs") return [line("chair", [-60, 4], [2, 4], [2, -16], [42, -16], [42, -36], [82, -36], [82, 4]), line("chair", [-40, -72], [82, -133])];
  if (beside !== "rail") return [];
  const [from, to] = view === "side" && !walks ? [22, 70] : [-88, 88];
  return [line("chair", [from, 4], [from, -96], [to, -96], [to, 4])];
}

/** How far a walk has taken the figure across the stage. `along` runs from 0 to 1. */
function travel({ walks }, along) {
  if (walks === "eight") return `translate(${60 * Math.sin(2 * Math.PI * along)} ${5 * Math.sin(4 * Math.PI * along)}) scale(${Math.cos(2 * Math.PI * along) < 0 ? -1 : 1} 1)`;
  return walks ? `translate(${(walks === "backwards" ? -110 : 110) * (along - 0.5)})` : "";
}

function face(front, { skull: [x, y], tilt, gaze }) {
  const eye = (cx) => svg("circle", { class: "eye", cx, cy: -2, r: 1.9 });
  const shift = 7.5 * gaze;
  const apart = 5 - 1.5 * Math.abs(gaze);
  const features = front ? [eye(shift - apart), eye(shift + apart), svg("path", { class: "smile", d: `M${0.8 * shift - 4} 5q4 4 8 0` })] : [eye(8)];
  return svg("g", { transform: `translate(${x} ${y}) rotate(${tilt})` }, svg("circle", { class: "head", r: 15 }), ...features);
}

function framing({ rest, pose }) {
  if (rest.trunk > 45) return "-115 -170 230 182";
  const headOnly = !pose.trunk && !pose.twist && (pose.head || pose.gaze || pose.chin);
  return headOnly ? "-50 -205 100 120" : "-100 -228 200 240";
}

/** `share` runs from 0, at rest, to 1, in the pose. */
export function drawFigure(stage, figure, share, along = 0.5) {
  const to = angles(figure.pose);
  const body = joints(figure, angles(figure.rest).map((from, index) => from + share * (to[index] - from)));
  const [left, right] = body.sides;
  const front = figure.view === "front";
  const trunk = front ? svg("polygon", { class: "chest", points: [left.arm[0], right.arm[0], right.leg[0], left.leg[0]].join(" ") }) : line("trunk", [0, 0], left.arm[0]);
  const person = svg(
    "g",
    { transform: `${travel(figure, along)} translate(${footing(figure, body)})` },
    line("leg", ...left.leg),
    line("leg", ...right.leg),
    trunk,
    face(front, body),
    line("arm", ...left.arm),
    line("arm", ...right.arm),
  );
  stage.setAttribute("viewBox", framing(figure));
  stage.replaceChildren(svg("ellipse", { class: "floor", cy: 6, rx: 95, ry: 5 }), ...surroundings(figure), ...(figure.chair ? chairOf(figure) : []), person);
}

/** Moves until the function that it returns is called. `kind` is "hold" or "reps". */
export function animate(stage, figure, kind) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    drawFigure(stage, figure, 1);
    return () => {};
  }
  const [rest, going, held, back] = TIMING[figure.walks ? "steps" : kind];
  const began = performance.now();
  let drawn;
  const step = () => {
    const seconds = (performance.now() - began) / 1000;
    const at = seconds % (rest + going + held + back);
    const linear = Math.max(0, Math.min(1, (at - rest) / going, 1 - (at - rest - going - held) / back));
    if (figure.walks || linear !== drawn) drawFigure(stage, figure, (1 - Math.cos(Math.PI * linear)) / 2, (seconds / WALK_S) % 1);
    drawn = linear;
  };
  step();
  const timer = setInterval(step, 40);
  return () => clearInterval(timer);
}
