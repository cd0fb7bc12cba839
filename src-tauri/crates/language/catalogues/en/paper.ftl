## Saving sheets and exports

paper-saved = Saved as { $path }
paper-error-no-output-folder = The folder for { $path } does not exist. Create it or choose another.
paper-error-output-is-folder = { $path } is a folder. Give a file name as well.
paper-error-output-is-tournament = { $path } is the name of a tournament file, and those are never overwritten. Choose another name.
paper-error-output-locked = { $path } could not be saved. It is open in another program, or it or its folder is write-protected. Close it or save somewhere else.
paper-error-output-disk-full = The disk is full, so { $path } was not saved. Free some space or save somewhere else.
paper-error-output-failed = { $path } could not be saved ({ $detail }). Try another name or folder.
paper-error-unknown-format = The name { $path } does not say which format you want. End it in .csv, .xlsx or .html.

## Printers

paper-sent = Sent to { $printer }: { $title }
paper-opened = { $title } has opened in the PDF viewer. Print it from there.
paper-error-no-printer = No printer was found. Add one in the system’s settings, or save as a PDF.
paper-error-unknown-printer = There is no printer called { $printer }. Choose from { $printers }.
paper-error-choose-printer = There is no default printer. Choose from { $printers }.
paper-error-print-failed = { $printer } did not take the job ({ $detail }). Check the printer, or save as a PDF.
paper-error-printer-offline = { $printer } is offline or paused, so nothing was sent. Check its power, its cable or network and its print queue, or save as a PDF.
paper-error-printer-silent = { $printer } does not answer. The sheet may still come out, so check the printer and its queue before you print again, or save as a PDF.
paper-error-spooler-silent = The system does not say which printers it has. Try again in a moment, or save as a PDF.
paper-error-no-viewer = No PDF viewer could be opened. Save as a PDF instead.

## The logo

history-logo-set = Logo chosen
history-logo-removed = Logo removed
paper-error-logo-not-opened = { $path } could not be read. Check that the file exists and that you may open it.

## File dialogs

paper-save-sheet = Save as PDF
paper-save-export = Export
paper-choose-logo = Choose a logo
file-kind-pdf = PDF document
file-kind-csv = CSV file
file-kind-xlsx = Excel workbook
file-kind-html = Web page
file-kind-logo = PNG or JPEG picture
