# Rscript roc.R FILE: for each line on standard input, times fread and pROC once. Prints seconds, the area and its limits.
suppressMessages({
  library(data.table)
  library(pROC)
})
file <- commandArgs(TRUE)[1]
requests <- file("stdin", "r")
while (length(readLines(requests, 1)) > 0) {
  gc()
  start <- Sys.time()
  patients <- fread(file)
  limits <- ci.auc(roc(patients$disease, patients$score, levels = c("no", "yes"), direction = "<", quiet = TRUE))
  cat(difftime(Sys.time(), start, units = "secs"), format(c(limits[2], limits[1], limits[3]), digits = 12), "\n")
  flush(stdout())
}
