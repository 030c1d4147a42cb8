# usage: zsh -f complete.zsh COMPLETIONS_FOLDER BIN_FOLDER LINE...
# Types each line and a tab at a real prompt, and prints what the line becomes.
zmodload zsh/zpty
export COMPLETIONS=$1 PATH=$2:$PATH TERM=dumb
zpty shell zsh -f -i
zpty -w shell 'fpath=($COMPLETIONS $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'show() { print -r -- "<""<$BUFFER>"">"; BUFFER= }; zle -N show; bindkey "^X" show; print REA""DY'
zpty -r shell reply '*READY*'
for line in "${@:3}"; do
    zpty -w -n shell "$line"$'\t\C-x'
    zpty -r shell reply '*<<*>>*'
    print -r -- "${${reply##*<<}%%>>*}"
done
zpty -d shell
