"""Fills a store with a class, as loading a list does when nobody answers its questions."""

from tutor.records.enrolment import Decision, admit
from tutor.records.recognition import Register


def enrol(store, roster):
    return admit(store, [(it, Decision.UNSAID) for it in Register(store).recognise(roster)])
