# cmake -DCORE=FOLDER -DVERSION=0.1.0 -DSYSTEM=Linux-x86_64 -DOUTPUT=FILE -P ProtocolName.cmake
# Requests and replies are core's own types, so two programs understand each other if core's headers are the same.
file(GLOB_RECURSE headers "${CORE}/*.h")
set(all "")
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(APPEND all "${text}")
endforeach()
string(REPLACE "\r" "" all "${all}")
string(SHA256 digest "${all}")
string(SUBSTRING "${digest}" 0 12 digest)
file(WRITE "${OUTPUT}" "#include \"core/remote/protocol.h\"

std::string fatline::remote::protocolName() { return \"${VERSION}-${digest}\"; }
std::string fatline::remote::systemName() { return \"${SYSTEM}\"; }
")
