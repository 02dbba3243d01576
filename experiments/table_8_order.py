"""Which of our feature weights the order of Recasens and Hovy's Table 8 follows."""

import corefeat
from corefeat.files import data_folder

ORDER = """HEAD_MATCH PRON_m2 ELLIP_m2 ELLIP_m1 WORDNET_MATCH NE_MATCH PRON_m1 NUMBER_PRON
GENDER_PRON VERB_MATCH SUPERTYPE_MATCH MODIF_m2 NUMBER_AGR ATTRIBb_m2 ATTRIBa_m2 ATTRIBa_m1
ATTRIBb_m1 EMBEDDED GENDER_MASCFEM APPOS_m1 APPOS_m2 MODIF_MATCH NOMPRED_m2 PRONTYPE_m2
COUNTER_MATCH MODIF_m1 PRONTYPE_m1 GENDER_AGR NOMPRED_m1 GENDER_PERSON FUNCTION_m2 FUNCTION_m1
QUOTES COUNT_m2 COUNT_m1 NE_m1 ACRONYM NE_m2 NP_m2 NP_m1 FUNCTION_TRANS TREE-DEPTH_m2 TREE-DEPTH_m1
SENT_DIST DOC_LENGTH MENTION_DIST WORD_DIST"""

pairs = corefeat.pair_table("ancora-es", part="train", wordnet=data_folder() / "wordnet")
model = corefeat.MemoryBasedClassifier().fit(pairs[ORDER.split()], pairs["coreferent"])
weights = model.feature_statistics_[["info_gain", "gain_ratio"]].assign(
    gain_ratio_per_value=lambda each: each["gain_ratio"] / model.feature_statistics_["values"],
    table_8=range(47, 0, -1),
)
print(weights.corr("spearman")["table_8"].round(2))
