// What a node can be. web/host/elements.ts makes an element for each.
ROLE(banner)
ROLE(main)
ROLE(region)
ROLE(group)
ROLE(title)
ROLE(heading)
ROLE(text)
// Text that takes the focus when it arrives, so that a screen reader starts there.
ROLE(passage)
ROLE(term)
ROLE(button)
ROLE(disclosure)
ROLE(part)
ROLE(tablist)
ROLE(tab)
ROLE(radiogroup)
ROLE(radio)
ROLE(checkbox)
ROLE(select)
ROLE(textbox)
// A textbox that also takes cells from a spreadsheet, and one of several lines.
ROLE(cell)
ROLE(lines)
ROLE(slider)
ROLE(handle)
// A handle that moves sideways.
ROLE(grip)
// A drawing to pan and zoom, which also gets the drags that begin on its children. While it is on, a finger pans it and
// does not scroll the page.
ROLE(surface)
// A button on it that can also be dragged.
ROLE(knob)
// A box that takes pasted patient rows, which the host hands over as it does a file.
ROLE(intake)
ROLE(progress)
ROLE(status)
ROLE(alert)
ROLE(figure)
// These two are for screen readers only. A table's value is its cells, divided by tabs and line feeds.
ROLE(description)
ROLE(table)
// The host fills these three, since only it knows the page's address.
ROLE(copyable)
ROLE(qrCode)
ROLE(preview)
// Text that the font lacks, which the browser draws.
ROLE(foreignText)
// The answer in brief, held at the top of the window while the real one is scrolled away.
ROLE(floatingAnswer)
