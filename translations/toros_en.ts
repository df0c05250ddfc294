<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n {bulls}</source>
        <translation>
            <numerusform>%n {bull}</numerusform>
            <numerusform>%n {bulls}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {cows}</source>
        <translation>
            <numerusform>%n {cow}</numerusform>
            <numerusform>%n {cows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option(s)</source>
        <translation>
            <numerusform>%n option</numerusform>
            <numerusform>%n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) missing.</source>
        <translation>
            <numerusform>%n digit is missing.</numerusform>
            <numerusform>%n digits are missing.</numerusform>
        </translation>
    </message>
</context>
</TS>
