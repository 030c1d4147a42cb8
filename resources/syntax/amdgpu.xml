<?xml version="1.0" encoding="UTF-8"?>
<language name="AMDGPU Assembly" section="Assembler" version="1" kateversion="5.79" extensions="*.amdgcn" license="Apache-2.0">
  <highlighting>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="(;|//).*"/>
        <RangeDetect attribute="String" char="&quot;" char1="&quot;"/>
        <RegExpr attribute="Label" String="&lt;.+&gt;:?|[\w$.]+:(?=\s|$)"/>
        <RegExpr attribute="Directive" String="\.\w+" firstNonSpace="true"/>
        <RegExpr attribute="Instruction" String="\b(s|v|ds|flat|global|scratch|t?buffer|image|lds)_\w+"/>
        <RegExpr attribute="Register" String="\b(([sva]|ttmp)(\d+\b|\[\d+:\d+\])|(vcc|exec)(_lo|_hi)?\b|(scc|m0|null|off)\b)"/>
        <RegExpr attribute="Number" String="\b(0x[0-9A-Fa-f]+|\d+(\.\d+)?)\b"/>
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
