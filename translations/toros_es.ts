<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>show the version and exit</source>
        <translation>muestra la versión y termina</translation>
    </message>
    <message>
        <source>language of the messages</source>
        <translation>idioma de los mensajes</translation>
    </message>
    <message>
        <source>folder where the games are kept</source>
        <translation>carpeta donde se guardan las partidas</translation>
    </message>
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
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option(s)</source>
        <translation>
            <numerusform>%n opción</numerusform>
            <numerusform>%n opciones</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Only the digits 0 to 9 can be used.</source>
        <translation>Solo valen los dígitos del 0 al 9.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) missing.</source>
        <translation>
            <numerusform>Falta %n dígito.</numerusform>
            <numerusform>Faltan %n dígitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A number has four digits.</source>
        <translation>El número debe tener cuatro dígitos.</translation>
    </message>
    <message>
        <source>The {digit} is repeated.</source>
        <translation>El {digit} está repetido.</translation>
    </message>
    <message>
        <source>You already tried {number} in guess {row}.</source>
        <translation>Ya probaste {number} en el intento {row}.</translation>
    </message>
    <message>
        <source>The answer “{answer}” cannot occur.</source>
        <translation>La respuesta «{answer}» es imposible.</translation>
    </message>
    <message>
        <source>That date is before the first daily number.</source>
        <translation>Esa fecha es anterior al primer número del día.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Le toca a la máquina.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ya terminó.</translation>
    </message>
</context>
</TS>
