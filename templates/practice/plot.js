// Plots the data, with the student's own PC1 through them. They can turn that line and watch the projections.
//
// `view.plot` is null, or has the centered `points`, their `center` and `divisor`, the names of the `axes`, and the
// `part` that asks for PC1, if any.

const PLOT_RADIUS = 100;

const svgNode = (tag, attributes, text = "") => {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) node.setAttribute(...pair);
  node.textContent = text;
  return node;
};
const shortNumber = (value, options) =>
  value.toLocaleString(document.documentElement.lang, { useGrouping: false, ...options }).replace("-", "−");
const lineAngle = (x, y) => (Math.atan2(y, x) * 180 / Math.PI + 360) % 180;

/** The angle of the student's own PC1, once it is checked. */
function ownAngle({ plot: { part }, result, forms }, work) {
  const isChecked = part !== null && work.checked[part] && same(work.typed[part], result?.typed[part]);
  const values = isChecked ? result.verdicts[forms[part].id].values : [];
  return values.length === 2 && values.some(Boolean) ? lineAngle(...values) : undefined;
}

/** Round values along one axis, each with its distance from the center. */
function ticksAround(center, reach) {
  const power = 10 ** Math.floor(Math.log10(reach / 2)), gap = [1, 2, 5, 10].find(factor => factor * power >= reach / 3) * power;
  const first = Math.ceil((center - reach) / gap), last = Math.floor((center + reach) / gap);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * gap).map(value => [value, value - center]);
}

function drawPlot(work) {
  const { plot, variant } = view, figure = $("#plot");
  if (!plot) return;
  // In a course, the picture would settle the parts that have one try, and numbers on it would give away others.
  const isFree = !scored || work.opened || isSolved(variant, work);
  figure.hidden = !isFree && variant.parts.some(({ oneTry }, part) => oneTry && work.firstTry[part] === UNTRIED);
  const own = ownAngle(view, work), canTurn = isFree && (own !== undefined || work.opened || plot.part === null);
  if (own !== view.own) Object.assign(view, { own, turned: undefined });
  const angle = canTurn ? view.turned ?? own ?? 0 : own;
  const along = [Math.cos, Math.sin].map(part => part(angle * Math.PI / 180));
  const reach = 1.08 * Math.max(...plot.points.map(point => Math.hypot(...point))), scale = PLOT_RADIUS / reach;
  const at = ([x, y], suffix = "", prefix = "") => ({ [`${prefix}x${suffix}`]: x * scale, [`${prefix}y${suffix}`]: -y * scale });
  const line = (kind, from, to) => svgNode("line", { class: kind, ...at(from, 1), ...at(to, 2) });
  const dot = (kind, point, r) => svgNode("circle", { class: kind, ...at(point, "", "c"), r });
  const onLine = distance => along.map(entry => entry * distance);
  const scores = plot.points.map(([x, y]) => x * along[0] + y * along[1]), R = PLOT_RADIUS;
  const label = value => shortNumber(value, { maximumSignificantDigits: 7 });

  const nodes = [svgNode("rect", { x: -R, y: -R, width: 2 * R, height: 2 * R })];
  for (const [value, x] of isFree ? ticksAround(plot.center[0], reach) : []) {
    nodes.push(line("rule", [x, -reach], [x, reach]), svgNode("text", { x: x * scale, y: R + 10 }, label(value)));
  }
  for (const [value, y] of isFree ? ticksAround(plot.center[1], reach) : []) {
    nodes.push(line("rule", [-reach, y], [reach, y]), svgNode("text", { x: y * scale, y: -R - 4, class: "upright" }, label(value)));
  }
  nodes.push(svgNode("text", { y: R + 19 }, plot.axes[0]), svgNode("text", { y: -R - 13, class: "upright" }, plot.axes[1]));
  if (angle !== undefined) nodes.push(line("direction", onLine(-reach), onLine(reach)));
  if (canTurn) {
    nodes.push(...plot.points.map((point, row) => line("drop", point, onLine(scores[row]))));
    nodes.push(...[-reach, reach].map(end => dot("handle", onLine(end), 6)));
    nodes.push(...scores.map(score => dot("foot", onLine(score), 2.6)));
  }
  $("svg", figure).replaceChildren(...nodes, ...plot.points.map(point => dot("point", point, plot.points.length > 40 ? 1.8 : 3.6)));

  const caption = view.turned !== undefined || (canTurn && own === undefined) ? "turned"
    : own !== undefined ? "own" : plot.part === null ? "data" : "waiting";
  setText($("figcaption", figure), words.plot.captions[caption]);
  figure.classList.toggle("turns", canTurn);
  $("#own-line").hidden = own === undefined || view.turned === undefined;
  if (canTurn) drawVariance(plot, scores, angle);
}

function drawVariance({ points, divisor }, scores, angle) {
  const squares = values => values.reduce((total, value) => total + value * value, 0);
  const share = squares(scores) / squares(points.flat());
  const sentence = fill(words.plot.variance, {
    angle: shortNumber(angle, { maximumFractionDigits: 0 }),
    // What floating point leaves of a zero is shown as zero.
    variance: shortNumber(share < 1e-12 ? 0 : squares(scores) / divisor, { maximumSignificantDigits: 4 }),
    share: shortNumber(share, { style: "percent", maximumFractionDigits: 1 }),
  });
  setText($("#variance"), sentence);
  $("#turning meter").value = share;
  Object.assign($("#turning input"), { value: angle, ariaValueText: sentence });
}

function watchPlot() {
  const svg = $("#plot svg");
  if (!svg) return;
  const turn = angle => {
    view.turned = angle;
    drawPlot(workOn(view.variant));
  };
  svg.onpointerdown = svg.onpointermove = event => {
    if (!event.buttons || !$("#plot.turns")) return;
    svg.setPointerCapture(event.pointerId);
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    turn(lineAngle(x, -y));
  };
  $("#turning input").oninput = ({ target }) => turn(target.valueAsNumber);
  $("#own-line").onclick = () => {
    turn(undefined);
    $("#turning input").focus();
  };
}
