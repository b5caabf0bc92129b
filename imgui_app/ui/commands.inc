// What only the browser can do, and often only inside the user's gesture. web/host/commands.ts does each.
COMMAND(none)
// Nothing, except that like any command it first brings the page up to the last keystroke.
COMMAND(refresh)
// Of the node whose id is the argument.
COMMAND(copy)
// Of the figure that the argument names.
COMMAND(downloadSvg)
COMMAND(downloadPng)
COMMAND(downloadCsv)
COMMAND(print)
COMMAND(fullScreen)
// Under the name that is the argument.
COMMAND(store)
COMMAND(listStored)
COMMAND(beginNewWork)
// Of the work whose key is the argument.
COMMAND(openStored)
COMMAND(deleteStored)
COMMAND(saveFile)
COMMAND(openFile)
COMMAND(openTable)
COMMAND(openNetwork)
// In the format that is the argument.
COMMAND(downloadNetwork)
COMMAND(openPatients)
COMMAND(openSecondPatients)
COMMAND(downloadPredictions)
// In the encoding that is the argument.
COMMAND(rereadPatients)
// Of the practice set on the desk.
COMMAND(downloadMoodle)
COMMAND(downloadQti)
COMMAND(saveOffline)
