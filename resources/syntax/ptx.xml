<?xml version="1.0" encoding="UTF-8"?>
<!-- Also serves for SASS as nvdisasm prints it. -->
<language name="NVIDIA PTX" section="Assembler" version="1" kateversion="5.79" extensions="*.ptx" license="Apache-2.0">
  <highlighting>
    <contexts>
      <context name="Statement" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="//.*|/\*.*?\*/"/>
        <RegExpr attribute="Label" String="[\w$.]+:(?!:)"/>
        <RegExpr attribute="Register" String="@!?%?\w+"/>
        <RegExpr attribute="Directive" context="Operands" String="\.\w+"/>
        <RegExpr attribute="Instruction" context="Operands" String="[A-Za-z][\w.:]*"/>
      </context>
      <context name="Operands" attribute="Normal" lineEndContext="#pop">
        <DetectChar attribute="Normal" context="#pop" char=";"/>
        <RegExpr attribute="Comment" String="//.*|/\*.*?\*/"/>
        <RangeDetect attribute="String" char="&quot;" char1="&quot;"/>
        <RegExpr attribute="Register" String="%[\w.]+|\bU?[RP](\d+|Z|T)\b"/>
        <RegExpr attribute="Number" String="\b(0[xfd][0-9A-Fa-f]+|\d+(\.\d+)?)\b"/>
        <RegExpr attribute="Directive" String="\.\w+"/>
        <DetectIdentifier/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Instruction" defStyleNum="dsKeyword"/>
      <itemData name="Directive" defStyleNum="dsPreprocessor"/>
      <itemData name="Label" defStyleNum="dsFunction"/>
      <itemData name="Register" defStyleNum="dsVariable"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
