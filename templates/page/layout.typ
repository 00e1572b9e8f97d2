// The layout of a PDF. The document follows this file, and calls its functions.
// Typst drops what runs off a page without a warning, so whatever cannot break is measured first.
// Measuring is slow, so it is skipped where `ems`, a bound on the width, shows that there is no need.

#let accent-color = rgb("#17456e")
#let line-of-room = 7.5mm
#let margin = (x: 20mm, top: 18mm, bottom: 22mm)
#let page-room() = page.height - margin.top - margin.bottom

#set text(font: ("New Computer Modern", "Libertinus Serif"), size: 10.5pt)
#set par(leading: 0.6em, spacing: 0.85em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#set math.mat(column-gap: 0.9em, row-gap: 0.35em)
#show heading: set text(fill: accent-color)
#show heading.where(level: 2): set text(size: 1em / 1.2)
#show heading: set block(above: 1.25em, below: 0.7em)
#show math.equation.where(block: true): set par(leading: 0.75em)

// Makes the type smaller by the factor by which the body is too large.
#let shrunk(body, excess) = if excess > 1 { text(size: 0.99em / excess, body) } else { body }

#let fitted(body, width) = {
  let size = measure(body)
  shrunk(body, calc.max(size.width / width, size.height / (0.9 * page-room())))
}

// 30 ems fit even in a list within a part, or in large print.
#let formula(ems, body) = if ems <= 30 { body } else {
  layout(space => block(width: 100%, if ems * text.size <= space.width { body } else { fitted(body, space.width) }))
}

// A formula within a sentence, or in a table, that has no place to break.
#let unbroken(ems, body) = {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  if ems <= 30 { body } else { context fitted(body, 0.8 * (page.width - 2 * margin.x)) }
}

#let boxed(body) = box(stroke: 0.5pt, inset: (x: 0.25em), outset: (y: 0.3em), $body$)

#let lead-in(body) = block(width: 100%, sticky: true, body)

#let aside(body) = block(inset: (left: 0.8em, y: 0.3em), stroke: (left: 1.5pt + accent-color), body)

#let ruled(aligns, ems, header, ..rows) = {
  let inset = (x: 0.7em, y: 0.38em)
  let body = table(
    columns: aligns.len(),
    align: aligns.map(side => side + horizon),
    stroke: none,
    inset: inset,
    table.hline(stroke: 0.7pt),
    table.header(..header, table.hline(stroke: 0.4pt)),
    ..rows.pos().flatten(),
    table.hline(stroke: 0.7pt),
  )
  let placed(body) = block(width: 100%, breakable: rows.pos().len() > 12, align(center, body))
  // Measuring the whole table would set each cell three times.
  let width-of(column) = calc.max(..column.map(cell => measure(cell).width)) + 2 * inset.x.to-absolute()
  let width() = header.zip(..rows.pos()).map(width-of).sum()
  if ems <= 28 { placed(body) } else { layout(space => placed(shrunk(body, width() / space.width))) }
}

// Two stand in a row, and shrink if they have to. A page may end between rows.
#let figures(..images) = for pair in images.pos().chunks(2) {
  block(width: 100%, breakable: false, align(center, grid(columns: pair.len(), column-gutter: 4mm, ..pair)))
}

#let beside(picture, breaks, body) = block(breakable: breaks, grid(columns: (1fr, auto), column-gutter: 5mm, body, picture))

#let choices(..options) = pad(left: 1.6em, options.pos().map(option => box[$circle.stroked$ #option]).join(h(1.6em, weak: true)))

#let long-choices(..options) = pad(left: 1em, list(marker: $circle.stroked$, spacing: 0.9em, ..options))

#let shown-marks(marks) = text(size: 0.9em, weight: "regular", fill: black, marks)

#let titled(level, marks, body) = if level > 2 { heading(level: 2, body) } else {
  block(width: 100%, sticky: true, above: 1.7em, inset: (bottom: 0.4em), stroke: (bottom: 0.4pt), grid(
    columns: (1fr, auto),
    align: bottom,
    column-gutter: 1em,
    heading(level: 1, text(size: 12.5pt, body)), shown-marks(marks),
  ))
}

#let step(title, question, body) = {
  set math.mat(row-gap: 0.22em)
  block(width: 100%, sticky: true, above: 1.15em, below: 0.7em, {
    box(heading(level: 2, title))
    if question != [] { h(0.7em) + text(fill: accent-color, question) }
  })
  body
}

// A step that is one narrow formula has its title beside it.
#let short-step(title, body) = {
  set math.mat(row-gap: 0.22em)
  block(breakable: false, above: 1.15em, grid(
    columns: (1fr, auto, 1fr),
    column-gutter: 1em,
    heading(level: 2, title), body,
  ))
}

// The parts of a problem share its spare height in proportion to their lines.
#let part(marks, lines, body) = {
  block(width: 100%, above: if lines > 0 { 1.1em } else { 0.85em }, inset: (right: 20mm), {
    place(top + right, dx: 20mm, shown-marks(marks))
    body
  })
  if lines > 0 { v(lines * 1fr) }
}

#let measured-problem(lines, above, body) = context {
  let height-of(content) = measure(content, width: page.width - 2 * margin.x).height
  let (needed, wanted) = (height-of(body), lines * line-of-room)
  let free = page-room()
  if above != none {
    let rest = free - height-of(above) - 7mm
    if needed + wanted / 4 <= rest or needed > free { free = rest }
  }
  if needed > free {
    // Longer than a page, so it has to break.
    show v: space => if type(space.amount) == fraction { v(space.amount / 1fr * line-of-room) } else { space }
    body
  } else {
    // No second problem would fit beside a long one, so the rest of its page becomes room as well.
    let room = if needed + wanted > 0.6 * free { 2 * wanted } else { wanted }
    let height = if lines == 0 { auto } else { calc.min(needed + room, free) }
    block(width: 100%, height: height, breakable: false, above: 6mm, body)
  }
}

// `lines` is the room to work, `text-lines` roughly the height without it, and `above` what stands over the
// first problem on the first page.
#let problem(lines, text-lines, above, body) = {
  above
  if lines >= 14 and text-lines <= 50 {
    // The usual problem has a page to itself, all of whose spare height is room.
    if above == none { pagebreak(weak: true) }
    body
    pagebreak(weak: true)
  } else {
    measured-problem(lines, above, body)
  }
}

// On an exam the room is never squeezed. What is left of a page goes to the parts on it.
#let exam-part(marks, lines, box-lines, label, body) = {
  block(width: 100%, above: 1.3em, sticky: lines + box-lines > 0, part(marks, 0, body))
  if lines > 0 { v(lines * 1fr) }
  if lines + box-lines > 0 {
    block(width: 100%, breakable: false, above: 0.8em, {
      block(height: lines * line-of-room, below: 0pt)
      if box-lines > 0 {
        let size = (width: 100%, height: box-lines * line-of-room)
        block(..size, above: 0pt, stroke: 0.6pt, inset: 0.45em, text(size: 8pt, fill: luma(70), label))
      }
    })
  }
}

// `lines` is roughly its whole height, and `cover` the first page.
#let exam-problem(lines, cover, body) = {
  if cover != none {
    show table: set table(inset: (x: 1.6em, y: 0.8em))
    show table: pad.with(top: 1.5em)
    cover
    pagebreak()
  }
  if lines > 18 {
    pagebreak(weak: true)
    body
  } else {
    // A short problem may share its page, and keeps to the room that it asks for.
    show v: space => if type(space.amount) == fraction { none } else { space }
    block(width: 100%, breakable: false, above: 8mm, body)
  }
}

#let blank(label, value) = grid(
  columns: (auto, 1fr),
  align: bottom,
  inset: (bottom: 0.3em),
  column-gutter: 0.5em,
  label, grid.cell(stroke: (bottom: 0.4pt), value),
)

// Typst reuses what it has set for an earlier student only under equal styles, and a page's header and footer
// are styles. So they look the fields up, and do not hold them.
#let page-fields = state("page-fields")
#let with-fields(make) = context if page-fields.final() != none { make(page-fields.final()) }

// Pages of an exam come apart, so each after the cover says whose it is.
#let running-head(fields) = if here().page() > 1 {
  set text(size: 9pt)
  grid(
    columns: (3fr, 2fr, auto),
    align: bottom,
    column-gutter: 1.5em,
    blank(fields.name-label + fields.colon, fields.name), blank(fields.student-label + fields.colon, fields.student),
    pad(bottom: 0.3em, strong(fields.version)),
  )
}

#let running-foot(fields) = {
  set text(size: 8.5pt, fill: luma(70))
  let (number, last) = (counter(page).get(), counter(page).final())
  grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    fields.footer, (fields.page-number)(str(number.first()), str(last.first())),
  )
}

#let masthead(fields) = {
  let corner = if fields.version != "" { box(stroke: 0.8pt, inset: 0.5em, strong(fields.version)) }
  let details = (fields.course, fields.date, if fields.name-line { "" } else { fields.owner })
  grid(columns: (1fr, auto), column-gutter: 1em, {
    par(text(size: 17pt, weight: "bold", fill: accent-color, fields.title))
    details.filter(detail => detail != "").join("  ·  ")
  }, corner)
  if fields.name-line {
    block(above: 1.9em, grid(
      columns: (3fr, 2fr),
      align: bottom,
      column-gutter: 1.5em,
      blank(fields.name-label + fields.colon, fields.name), blank(fields.student-label + fields.colon, fields.student),
    ))
  }
  v(0.4em)
}

// The largest type in which the body fits one page, unless that would be too small to read.
#let on-one-page(body) = context {
  let fits(size) = measure(text(size: size, body), width: page.width - 2 * margin.x).height <= page-room()
  let size = (1em, 0.85em, 0.8em, 0.75em).find(fits)
  if size == none { body } else { text(size: size, body) }
}

#let handout(fields, body) = {
  set document(title: fields.title)
  set text(lang: fields.language)
  set text(size: 10pt) if fields.worked
  set text(size: 9.5pt) if fields.compact
  set page(paper: fields.paper, margin: margin, footer: with-fields(running-foot))
  set page(margin: (..margin, top: 14mm)) if fields.worked
  set page(header: with-fields(running-head), margin: (..margin, top: 26mm)) if fields.exam
  page-fields.update(fields)
  if fields.one-page { on-one-page(body(masthead(fields))) } else { body(masthead(fields)) }
}
