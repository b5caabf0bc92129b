// Every figure is made up for teaching.
R"bif(network simulated {}
variable Clot { type discrete [2] { yes, no }; }
variable Age { type discrete [3] { "under 40", "40 to 64", "65 or more" }; }
variable Surgery { type discrete [2] { yes, no }; }
variable Cancer { type discrete [2] { yes, no }; }
variable Smoker { type discrete [2] { yes, no }; }
variable "Lung disease" { type discrete [2] { yes, no }; }
variable "Swollen leg" { type discrete [2] { yes, no }; }
variable Breathless { type discrete [2] { yes, no }; }
variable Wheeze { type discrete [2] { yes, no }; }
variable "Low oxygen" { type discrete [2] { yes, no }; }
variable "Fast pulse" { type discrete [2] { yes, no }; }
variable "Chest pain" { type discrete [3] { sharp, dull, none }; }
variable Cough { type discrete [2] { yes, no }; }
probability (Clot | Surgery, Cancer) {
(yes, yes) 0.45, 0.55;
(yes, no) 0.28, 0.72;
(no, yes) 0.25, 0.75;
(no, no) 0.07, 0.93;
}
probability (Age) { table 0.35, 0.4, 0.25; }
probability (Surgery) { table 0.12, 0.88; }
probability (Cancer | Age) {
("under 40") 0.02, 0.98;
("40 to 64") 0.08, 0.92;
("65 or more") 0.2, 0.8;
}
probability (Smoker) { table 0.3, 0.7; }
probability ("Lung disease" | Smoker) {
(yes) 0.45, 0.55;
(no) 0.15, 0.85;
}
probability ("Swollen leg" | Clot) {
(yes) 0.4, 0.6;
(no) 0.07, 0.93;
}
probability (Breathless | Clot, "Lung disease") {
(yes, yes) 0.95, 0.05;
(yes, no) 0.75, 0.25;
(no, yes) 0.85, 0.15;
(no, no) 0.3, 0.7;
}
probability (Wheeze | "Lung disease") {
(yes) 0.75, 0.25;
(no) 0.04, 0.96;
}
probability ("Low oxygen" | Clot, "Lung disease") {
(yes, yes) 0.7, 0.3;
(yes, no) 0.4, 0.6;
(no, yes) 0.5, 0.5;
(no, no) 0.05, 0.95;
}
probability ("Fast pulse" | Clot, "Low oxygen") {
(yes, yes) 0.8, 0.2;
(yes, no) 0.5, 0.5;
(no, yes) 0.65, 0.35;
(no, no) 0.16, 0.84;
}
probability ("Chest pain" | Clot) {
(yes) 0.5, 0.2, 0.3;
(no) 0.25, 0.35, 0.4;
}
probability (Cough | "Lung disease") {
(yes) 0.8, 0.2;
(no) 0.2, 0.8;
}
)bif"
