"""Rules on what English prose may claim. They match phrases, so they catch slips, not a determined author."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from abilitybench.publishing.rules.base import Problem, Rule
from abilitybench.publishing.rules.printed import Printed, printed_texts
from abilitybench.publishing.rules.sentences import is_denied, sentences
from abilitybench.publishing.snapshot import Snapshot
from abilitybench.translations.placeholders import TOKEN

RESULT_SLOTS = ("meaning", "lowers", "limits")


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\w)(?:" + "|".join(patterns) + r")(?!\w)", re.IGNORECASE)


class WordingRule(Rule):
    pattern: ClassVar[re.Pattern[str]]
    # What follows the quoted words in the message.
    advice: ClassVar[str]

    def reads(self, printed: Printed) -> bool:
        return True

    def allows(self, sentence: str, match: re.Match[str]) -> bool:
        return is_denied(sentence, match.start())

    def allows_if_cited(self, sentence: str, match: re.Match[str]) -> bool:
        return False

    def problems(self, snapshot: Snapshot) -> Iterator[Problem]:
        sourced = frozenset(key for key, figure in snapshot.content.figures.items() if figure.source)
        for printed in filter(self.reads, printed_texts(snapshot)):
            context = printed.passage.context
            for sentence, words in offences(self, printed.passage.english, sourced):
                if (self.id, context, sentence) not in snapshot.waivers:
                    yield Problem(self, printed.place, f"“{words}” {self.advice}", context, sentence)


def _cites(sentence: str, sourced_figures: frozenset[str]) -> bool:
    """A figure that has only a basis prints no citation."""
    return any(kind == "source" or key in sourced_figures for kind, key in TOKEN.findall(sentence))


@lru_cache(maxsize=65536)
def offences(
    rule: WordingRule, text: str, sourced_figures: frozenset[str] = frozenset()
) -> tuple[tuple[str, str], ...]:
    """Each sentence that breaks the rule, with the first words in it that do."""
    found = []
    for sentence in sentences(text):
        # A token's key may hold any word, and is never printed.
        masked = TOKEN.sub(lambda token: "{" + "…" * (len(token[0]) - 2) + "}", sentence)
        matches = (match for match in rule.pattern.finditer(masked) if not rule.allows(sentence, match))
        if _cites(sentence, sourced_figures):
            matches = (match for match in matches if not rule.allows_if_cited(sentence, match))
        if match := next(matches, None):
            found.append((sentence, sentence[match.start() : match.end()]))
    return tuple(found)


CONDITION = (
    r"(?:ADHD|(?-i:ADD|ASD|MCI)|OCD|PTSD|autis\w+|asperger\S*|(?:on )?the (?:autism )?spectrum|dyslexi\w+|dyscalculi\w+"
    r"|dyspraxi\w+|dementia|alzheimer\S*|parkinson\S*|misophoni\w+|strabismus|squint|amblyopia|aphasia|amnesia"
    r"|prosopagnosia|aphantasia|schizophreni\w+|psychosis|psychopath\w*|bipolar|depression|depressed|anxiety|concussion"
    r"|neurodiver\w+|neurotypical|gifted\w*|genius"
    r"|(?:brain|cognitive|memory) (?:damage|injury|decline|loss)|lazy eye"
    r"|(?:attention|memory|reading|learning) (?:problems?|difficult(?:y|ies))"
    r"|(?:an?|any|some) (?:medical |clinical )?condition|disorders?|deficits?|impairments?|impaired|disabilit\w+"
    r"|syndrome|disease|dysfunction|illness)"
)
FEW_WORDS = r"(?:[\w'-]+ ){0,3}"
HEDGE = r"(?:(?:may|might|could|can|do|don't|not|also|well|very|most|seems? to|appears? to|\w+ly) ){0,4}"
SURE_HEDGE = r"(?:(?:may|might|could|can|would|also|well|seems? to|appears? to|\w+ly) ){0,3}"
OUTCOME = r"(?:results?|scores?|answers|responses|performance|profile|times?|errors)"
ASSOCIATED = r"linked to|associated with|common in|seen in"
GROUP = r"(?:people|adults|children|those) with"
# A condition as the explanation of something. What "may be impaired" is mostly a screen or a connection.
CAUSE = (
    r"(?:(?:an?|some|your|just|simply|early|mild|severe|slight|hidden|underlying|undiagnosed|untreated|adult"
    r"|(?:form|case|kind|type|start|onset) of|the) ){0,4}"
    rf"(?!impaired|depressed)(?:(?!no )\w+ (?=disorder|deficit|disabilit))?{CONDITION}"
)
MAYBE = r"(?:may|might|could|can|must|would)(?: (?:also|well|even|just|often|sometimes|\w+ly)){0,2}"
PERHAPS = r"(?:probably|possibly|perhaps|maybe|(?:most |very )?likely|often|usually|sometimes)"
OWING_TO = r"(?:(?:due|down|owing|related) to|(?:caused|explained) by|because of|(?:an?|the) (?:result|effect) of)"


class Diagnosis(WordingRule):
    """No diagnosis, and no hint of one."""

    id = "diagnosis"
    advice = "diagnoses the visitor, or hints at it. Say only what they did."
    pattern = any_of(
        rf"(?:your|these|this) {OUTCOME} {SURE_HEDGE}(?:suggests?|indicates?|impl(?:y|ies)|points? to"
        r"|hints? at|reveals?"
        r"|(?:is|are|be) (?:consistent with|typical of|suggestive of|indicative of))",
        rf"you(?:'re|'ve| (?:are )?{HEDGE}(?:likely to |unlikely to )?(?:have|has|are|be|show|suffer from"
        r"|meet|live with))"
        rf" (?:[\w'-]+ ){{0,4}}{CONDITION}",
        rf"your {CONDITION}",
        rf"your {OUTCOME} (?:is|are|would be|looks?) (?!not ){FEW_WORDS}"
        rf"(?:people|someone|those) with(?:out)? {CONDITION}",
        rf"your {OUTCOME} {SURE_HEDGE}(?:shows?|reflects?|resembles?|match(?:es)?|looks? like) {FEW_WORDS}{CONDITION}",
        rf"(?:test(?:s|ed)?|screen(?:s|ed)?|are|is) (?:positive|negative) for {FEW_WORDS}{CONDITION}",
        rf"(?:signs?|symptoms?|markers?|indicators?|indications?|indicative|suggestive|typical|characteristic|evidence"
        rf"|risk|red flags?|hallmarks?|likelihood|chances?|probability) (?:of|for) {FEW_WORDS}{CONDITION}",
        rf"(?:diagnos(?:e[sd]?|ing)|detect\w*|identif\w+|screen\w* for|tests? for|checks? for|rules? out|suggests?"
        rf"|indicates?|means?|signals?|reveals?|predicts?|points? to|(?:consistent|in line) with|{ASSOCIATED}"
        rf"|possible|probable|likely|suspected) {FEW_WORDS}{CONDITION}",
        rf"{CONDITION} (?:test|screen\w*|quiz|check|diagnosis|traits|tendencies|range|(?:is )?(?:likely|detected))",
        rf"{GROUP} {FEW_WORDS}{CONDITION} {FEW_WORDS}(?:score|perform|struggle|make|do)(?! (?:just as |as )?well)",
        r"(?:abnormal|clinical|impaired|normal) range",
        rf"(?:{MAYBE}(?: it| this| that)? be|(?:is|are|it's|that's) {PERHAPS}|{PERHAPS} (?:it's|(?:it|this|that) is)"
        rf"|(?:{OUTCOME}(?: \w+){{0,3}}|cause|reason|explanation) (?:is|are)) (?:{OWING_TO} )?{CAUSE}",
        rf"(?:{MAYBE}|{PERHAPS}|{OUTCOME}) (?:reflects?|hints? at|(?:come|stem|result|arise)s? from) {CAUSE}",
        rf"{CONDITION} (?:{MAYBE}|{PERHAPS}|is)"
        r" (?:explains?|accounts? for|(?:be |lies? )?behind|(?:be )?(?:why|to blame|the (?:cause|reason|explanation)))",
    )

    def allows_if_cited(self, sentence: str, match: re.Match[str]) -> bool:
        """A finding about groups may be reported, so long as it is not turned on the visitor."""
        is_finding = re.match(rf"{ASSOCIATED}|{GROUP}", match[0], re.IGNORECASE)
        return bool(is_finding and not re.search(r"(?i)\byou(?:rs?)?\b", sentence))


AUTHORITY = (
    r"(?:stud(?:y|ies)|research|science|(?:neuro)?scientists|researchers|experts|psychologists|doctors|evidence"
    r"|statistics|surveys|experiments|the literature)"
)
# "The study" and "their experiments" are somebody's.
NOBODY = rf"(?!(?<=the )study|(?<=this )study|(?<=that )study|(?<=their )){AUTHORITY}"
FINDS = (
    r"(?:show(?:s|n|ed)?|suggest(?:s|ed)?|finds?|found|prove[sdn]?|indicate[sd]?|says?|agrees?|believe|recommend"
    r"|confirm(?:s|ed)?|demonstrate[sd]?|reveal(?:s|ed)?|establish(?:es|ed)|tells? us)"
)
ADVERB = r"(?:have|has|had|do|does|now|also|long|all|often|always|since|already|still|again|time|over|very|quite|\w+ly)"
ADVERBS = rf"(?:,? {ADVERB}(?:,? (?:and|but|if))?){{0,6}},?"
# These begin another clause, deny this one, or show that it is about the page.
OTHER_MATTER = r"(?:not?|never|cannot|\w+n't|but|so|we|you|your|(?<!of )it|they|page|table|plot|chart|result|score)\b"
PREPOSITION = r"(?:of|in|on|with|from|into|by|at|across|among|around|about|over|since|using|involving)"
WHICH_ONES = rf" {PREPOSITION}(?: (?!{OTHER_MATTER}|(?:that|which|who|is|are|was|were|be|to|can|may)\b)[\w'-]+){{1,8}}?"


class AppealToNobody(WordingRule):
    """No claim on the word of somebody unnamed."""

    id = "appeal"
    advice = (
        "appeals to nobody. In the same sentence, cite the work with a {source:…} token or print a figure that has "
        "a source. Or leave the claim out."
    )
    pattern = any_of(
        rf"{NOBODY}(?:{WHICH_ONES})?{ADVERBS} {FINDS}",
        # Before "that" the verb makes a claim, so almost anything may stand between.
        rf"{NOBODY}(?:,? (?!{OTHER_MATTER})[\w'-]+){{0,12}}?,? (?:{FINDS}|(?:report|conclude)(?:s|e?d)?)(?= that)",
        rf"according to (?:\w+ ){{0,3}}{AUTHORITY}",
        rf"(?:shown|proven|proved|confirmed|backed|supported){ADVERBS} by (?:(?!the |their )\w+ ){{0,2}}{AUTHORITY}",
        rf"it(?: is|'s| has{ADVERBS} been){ADVERBS} (?:well[ -])?(?:known|established|proven|proved"
        r"|shown|accepted|believed|thought|agreed)",
        r"(?:scientifically|clinically) (?:proven|proved|validated|tested)",
        r"(?:the|an?) (?:average|typical|normal) (?:person|adult|human|student|child|reader|visitor|man|woman)",
        r"most (?:people|adults) (?:score|get|manage|reach|answer)",
    )

    def allows_if_cited(self, sentence: str, match: re.Match[str]) -> bool:
        return True


PERCENT = r"\d+(?:[.,]\d+)? ?(?:%|per ?cent)"
COUNT = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty|a hundred|a thousand)"
SHARE = rf"(?:{PERCENT}|{COUNT} (?:in|out of) {COUNT})"
PEOPLE = r"(?:people|adults|children|visitors|users|players|the population)"
NUMBER = r"\d+(?:[.,]\d+)?"
# A number and its spread, as tables print them: "7.2 (1.4)" or "250 ms ± 30". Four digits in brackets are a year.
WITH_SPREAD = rf"{NUMBER}(?: ?%| \w+)? ?(?:[(\[]±? ?(?!\d{{4}}){NUMBER}(?: ?%| ms| s)?[)\]]|(?:±|\+/-) ?{NUMBER})"


class Norm(WordingRule):
    """No percentile, IQ, mean-and-SD norm or ranking among other people."""

    id = "norm"
    advice = "ranks the visitor against a norm. Give the raw score, with a figure or a gap beside it."
    pattern = any_of(
        r"(?:\d+(?:st|nd|rd|th) )?(?:per)?centiles?",
        r"IQs?|I\.Q\.?|intelligence quotient|(?:mental|brain|cognitive|reading) age",
        r"(?:z|t|standard)[- ]scores?|stanines?",
        rf"(?:(?:better|worse|higher|lower|faster|slower|smarter|more \w+) than|beats?|outperform\w*|ahead of)"
        rf" (?:about |over |nearly )?(?:{SHARE}|most|average|(?:half|three quarters) of {PEOPLE})",
        rf"(?:only|just|fewer than|less than) {SHARE} (?:of )?{PEOPLE} (?:can|\w+ly|get|score|solve|pass|reach|manage)",
        rf"(?:top|bottom|best|worst) {PERCENT}",
        rf"(?:fastest|slowest|highest|lowest|smartest) {PERCENT} of {PEOPLE}",
        r"(?:qualif(?:y|ies)(?: you)? for|(?:could|would|can) (?:join|get into)) Mensa",
        r"(?:above|below)[ -]average",
        r"(?:SD|standard deviation)(?: of| is| was| ?[=:])? ?\d+(?:\.\d+)?",
        r"(?:mean|average|(?-i:M))\b(?! of your)[^;]{0,50}?\d[^;]{0,40}?(?:SD|S\.D\.?|standard deviation)",
        rf"(?:(?:mean|average|(?-i:M))(?! of your)|norms?|normative|{PEOPLE}|controls|students|participants)\b"
        rf"[^;]{{0,50}}?{WITH_SPREAD}",
        r"\d+\.\d+ ?\(\d+\.\d+\)",
        r"(?:norms?|normative \w+|(?:reference|normal) (?:values?|scores?))"
        r"(?: (?:for|in|at)(?: [\w–-]+){1,5}?| \([^()]*\))?"
        rf"(?: ?[:=]| is| are| of) ?(?:about |around |roughly )?{NUMBER}(?![\d.,]* (?:years|{PEOPLE}))",
        r"(?:SDs?|standard deviations?) (?:above|below|from)",
    )

    def allows(self, sentence: str, match: re.Match[str]) -> bool:
        """Also where the sentence says why there is none: "a percentile would need …"."""
        is_general = re.search(r"(?i)\ban? $|^$", sentence[: match.start()])
        explains = re.match(
            r"(?: scores?)? (?:(?:would )?(?:needs?|requires?)|cannot|can't)\b", sentence[match.end() :]
        )
        return bool(is_general and explains) or super().allows(sentence, match)


class BareStatistic(WordingRule):
    """A number about people in the result's copy should be a figure, which brings its citation along."""

    id = "statistic"
    blocks = False
    advice = "looks like a statistic with no source. Make it a figure, and embed that with a {figure:…} token."
    pattern = any_of(
        PERCENT,
        r"\d+(?:\.\d+)? ?(?:ms|milliseconds|wpm|words (?:a|per) minute)",
        r"(?:\d+|one|two|three|four|nine) (?:in|out of) (?:\d+|two|three|four|five|ten)",
        r"[rdpn] ?[=<] ?\d*\.?\d+",
        r"(?:mean|median|average)(?: \w+){0,3} \d+(?:\.\d+)?",
    )

    def reads(self, printed: Printed) -> bool:
        return printed.place.model == "tests_app.task" and printed.place.field in RESULT_SLOTS

    def allows(self, sentence: str, match: re.Match[str]) -> bool:
        return bool(TOKEN.search(sentence))
