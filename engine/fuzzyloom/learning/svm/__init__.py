"""f-SVM and SVM-IF: rules with Gaussian sets, taken from the support vectors of a regression."""
