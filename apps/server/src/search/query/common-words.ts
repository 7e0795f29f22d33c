/** English words that carry a question's grammar, not its subject. */
export const COMMON_WORDS = new Set(
  `a about after again all also am an and any anyone are as at be because been before being but by can could did didn
  do does doesn doing don done for from get got had has have how i if in into is isn it its just me my no not of off on
  one ones or our out over rather s should so some t than that the their them then there these they this those to too up
  us ve very was wasn we were what when where whether which while who whom whose why will with would you your`.split(
    /\s+/,
  ),
);

export const QUESTION_WORDS = new Set(
  "what when where which who why how did do does was were is are have has can should".split(" "),
);
